import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { inlineRefs } from "../../codegen/schema.js";
import { inWorld } from "../support/world.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

function copyOf(world, parts) {
  for (const part of parts) cpSync(join(ROOT, part), join(world.home, part), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(world.home, "node_modules"), "junction");
  return (...args) => spawnSync(process.execPath, args, { cwd: world.home, encoding: "utf8" });
}

test(
  "--check names each file that has drifted, and an advertised capability with no code does not compile",
  inWorld((world) => {
    const node = copyOf(
      world,
      "specs src codegen conformance generated docs skills README.md package.json tsconfig.json".split(" "),
    );
    const generate = (...flags) => node("--import", "tsx", "codegen/main.ts", ...flags);
    const descriptor = join(world.home, "specs/providers/brave.ts");
    writeFileSync(
      descriptor,
      readFileSync(descriptor, "utf8").replace("capabilities: {", 'capabilities: { map: { evidence: "documented" },'),
    );
    appendFileSync(join(world.home, "generated/ids.ts"), "// edited\n");
    world.file("generated/left-over.ts", "");
    const { status, stderr } = generate("--check");
    assert.is(status, 1);
    for (const path of ["README.md", "generated/registry.ts", "generated/ids.ts", "generated/left-over.ts"])
      assert.match(stderr, path);
    assert.is(generate().status, 0);
    world.file("tsconfig.brave.json", '{"extends": "./tsconfig.json", "include": ["generated/providers/brave.ts"]}');
    assert.match(
      node("node_modules/typescript/bin/tsc", "-p", "tsconfig.brave.json").stdout,
      "Property 'map' is missing",
    );
  }),
);

test("a reference to nothing is an error", () => {
  assert.throws(() => inlineRefs({ a: { $ref: "#/missing" } }), /points at nothing/);
});

test(
  "the test runner fails every file that uvu alone would let pass",
  inWorld((world) => {
    const node = copyOf(world, ["scripts/test.js", "test/support/offline.cjs", "package.json"]);
    const builder = readFileSync(join(ROOT, "scripts/ensure-built.js"), "utf8");
    world.file("scripts/ensure-built.js", builder.replace("function ensureBuilt() {", "$& return;"));
    const run = "test.run();";
    const files = {
      sound: `test("a", () => {});\n${run}`,
      narrowed: `test.${"only"}("a", () => {}); test("b", () => { throw new Error(); });\n${run}`,
      unrun: 'test("a", () => {});',
      hook: `test.before(() => { throw new Error(); }); test("a", () => {});\n${run}`,
      string: `test("a", () => { throw "no"; });\n${run}`,
      stuck: `test("a", () => {}); await new Promise(() => {});\n${run}`,
    };
    for (const [name, code] of Object.entries(files))
      world.file(`conformance/${name}.test.ts`, `import { test } from "uvu";\n${code}\n`);
    const { status, stdout } = node("scripts/test.js");
    assert.equal([status, stdout.match(/^ok .*/gm)], [1, [`ok   ${join("conformance", "sound.test.ts")} (1)`]]);
    assert.match(stdout, /\n\d+ passed, 5 failed\n$/);
    assert.is(node("scripts/test.js", "no-such-file").status, 1);
  }),
);

test.run();
