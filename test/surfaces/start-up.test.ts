import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { BIN, hits, inWorld, OFFLINE } from "../support/world.js";

const REPORT = `process.on("exit", () => require("node:fs").writeSync(2, JSON.stringify([...Object.keys(require.cache), ...process.moduleLoadList])))`;
const NETWORK = /NativeModule (https?|net|tls|crypto|.*undici.*)$/;

async function loadedBy(world, ...args) {
  world.env.NODE_OPTIONS = `--require "${world.file("report.cjs", REPORT)}"`;
  const { status, error } = await world.spawn(...args).done;
  assert.is(status, 0);
  return error;
}
const chunksIn = (loaded) => loaded.flatMap((path) => /chunks.(.+)-.{8}\.cjs$/.exec(path)?.[1] ?? []).sort();

test(
  "help and a cached search load no HTTP stack, validator library or provider; a fresh one loads only its own",
  inWorld(async (world) => {
    await world.provider("tavily", () => hits("https://a.example/"));
    const fresh = await loadedBy(world, "search", "q");
    assert.ok(chunksIn(fresh).includes("tavily") && !chunksIn(fresh).includes("exa"));
    assert.not(fresh.some((name) => name.includes("undici")));
    // These two send nothing, so they can run without the guard, which itself loads node:net.
    for (const [args, chunks] of [
      [["--help"], ["help", "ids"]],
      [
        ["search", "q"],
        ["core", "ids"],
      ],
    ]) {
      const loaded = JSON.parse(
        spawnSync(process.execPath, [BIN, ...args], { env: world.env, encoding: "utf8" }).stderr,
      );
      assert.equal([chunksIn(loaded), loaded.filter((name) => NETWORK.test(name))], [chunks, []]);
    }
  }),
);

test(
  "compiled code is kept beside the bundle, and a spoiled copy is replaced",
  inWorld(async (world) => {
    const bundle = join(world.home, "dist");
    cpSync(dirname(BIN), bundle, { recursive: true, filter: (path) => !path.includes("compiled") });
    const run = () =>
      execFileSync(process.execPath, ["--require", OFFLINE, join(bundle, "scoutline.cjs"), "config", "get"], {
        env: world.env,
        encoding: "utf8",
      });
    const first = run();
    const compiled = join(bundle, "compiled");
    const core = join(
      compiled,
      readdirSync(compiled, { recursive: true }).find((name) => name.includes("core-")),
    );
    writeFileSync(core, "spoiled");
    assert.equal([run(), run()], [first, first]);
    assert.ok(statSync(core).size > 10_000);
  }),
);

test.run();
