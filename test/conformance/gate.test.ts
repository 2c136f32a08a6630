import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { withEvidenceFrom } from "../../codegen/evidence.js";
import { bindingOf, saveVerdict } from "../../conformance/attestation.js";
import { judge, MAPPINGS, pictureOf } from "../../conformance/mappings.js";
import descriptor from "../../specs/providers/minimax.js";
import { wordingFor } from "../../src/operations/vision/prompts.js";
import { inWorld, keyOf } from "../support/world.js";
import { ANSWERS } from "./answers.js";
import { ROOT, runScript } from "./run-script.js";

const UNBUNDLED_CLI = `import { runCli } from "./src/surfaces/cli/main.js";
import { processTerminal } from "./src/surfaces/cli/terminal.js";
process.exit(await runCli(process.argv.slice(2), processTerminal(), { env: process.env }));`;
const minimax = { id: "minimax", ...descriptor };
const passed = (mapping, answer) => judge(mapping, answer).filter((assertion) => assertion.passed).length;

for (const [name, mapping] of Object.entries(MAPPINGS)) {
  test(`${name}: a right answer meets every assertion, and an echo of the prompt none`, () => {
    assert.is(passed(mapping, ANSWERS[name]), Object.keys(mapping.assertions).length);
    const { instruction, prompt } = wordingFor(mapping.capability, {
      detail: Object.values(mapping.input)[1] ?? "code",
    });
    assert.is(passed(mapping, `${instruction} ${prompt}`), 0);
  });
}

test(
  "the gate needs both passes and an attestation that matches in every part",
  inWorld(async ({ home }) => {
    const binding = bindingOf(minimax, "vision.chart", true);
    const attestation = { schemaVersion: 1, ...binding, assertions: [{ id: "a", passed: true }] };
    const opens = (changes, parts) => {
      saveVerdict(home, binding, {
        offline: "pass",
        live: "pass",
        attestation: { ...attestation, ...parts },
        ...changes,
      });
      return !withEvidenceFrom(home, minimax).pending.includes("vision.chart");
    };
    assert.is(withEvidenceFrom(home, minimax).pending.length, 5);
    assert.ok(opens());
    for (const changes of [{ offline: "fail" }, { live: "fail" }, { attestation: undefined }])
      assert.not(opens(changes));
    for (const field of ["provider", "operation", "implementationId", "fixtureVersion", "mappingRevision"]) {
      assert.not(opens({}, { [field]: "another" }), field);
    }
    for (const assertions of [[], [{ id: "a", passed: false }]]) assert.not(opens({}, { assertions }));
  }),
);

test(
  "in a copy of the project: a pass opens the gate everywhere, and a fail or a reworded prompt shuts it",
  inWorld(async (world) => {
    const copy = join(world.home, "project");
    const parts = "specs src codegen conformance generated docs skills README.md package.json tsconfig.json".split(" ");
    for (const part of parts.filter((name) => existsSync(join(ROOT, name)))) {
      cpSync(join(ROOT, part), join(copy, part), { recursive: true, filter: (path) => !path.endsWith("attestations") });
    }
    symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
    world.file("project/cli.ts", UNBUNDLED_CLI);
    const read = (path) => readFileSync(join(copy, path), "utf8");
    const verdictOf = (name) => JSON.parse(read(`conformance/attestations/minimax.vision.${name}.json`));
    const attest = (name) => runScript(copy, world.env, "conformance/attest.ts", "--operation", name);
    const cli = (...args) => runScript(copy, world.env, "cli.ts", "--provider", "minimax", "--no-fallback", ...args);
    const picture = world.file("picture.png", pictureOf("chart"));
    const gate = async () => {
      const [chart, help, doctor] = await Promise.all([
        cli("vision", "chart", picture),
        cli("vision", "chart", "--help"),
        cli("doctor", "--no-tools"),
      ]);
      return {
        routed: chart.status === 0 || chart.output.match(/"code":"(\w+)"/)[1],
        help: help.stdout.match(/^ +(\S.*?) {2,}.*minimax/m)[1],
        pending: JSON.parse(doctor.stdout).providers.find(({ provider }) => provider === "minimax").pending.length,
        matrix: read("README.md").match(/`minimax`.*\((\d of 8)/)[1],
      };
    };
    let reply = {};
    const says = (content) => {
      reply = { body: { content, base_resp: { status_code: 0 } } };
    };
    const server = await world.provider("minimax", () => reply);

    assert.match((await attest("chart")).output, "SCOUTLINE_LIVE_TESTS=1");
    assert.is(server.requests.length, 0);
    world.env.SCOUTLINE_LIVE_TESTS = "1";

    for (const name of ["diagram", "chart"]) {
      says(ANSWERS[name]);
      const { status, output } = await attest(name);
      assert.is(status, 0, output);
      assert.ok(server.requests.at(-1).json.image_url.endsWith(pictureOf(name).toString("base64")));
    }
    assert.equal(await gate(), { routed: true, help: "all", pending: 3, matrix: "3 of 8" });
    assert.not.match(JSON.stringify(verdictOf("chart")), new RegExp(`${keyOf("minimax")}|Ferry|127\\.0`));
    assert.ok(verdictOf("chart").attestation.rehearsal);

    reply = { body: { base_resp: { status_code: 2049 } } };
    assert.is((await attest("chart")).status, 2);
    assert.is(verdictOf("chart").live, "pass", "a bad key is no verdict");

    const prompts = "src/operations/vision/prompts.ts";
    writeFileSync(join(copy, prompts), read(prompts).replace("Explain this diagram.", "Explain it."));
    says(ANSWERS.chart.replace("73", "37"));
    const failed = await attest("chart");
    assert.is(failed.status, 1);
    assert.match(failed.output, "FAIL reads-values");
    assert.equal(verdictOf("chart"), { offline: "pass", live: "fail" });
    assert.is(verdictOf("diagram").live, "pass", "it is only stale");
    assert.equal(await gate(), {
      routed: "UNSUPPORTED_CAPABILITY",
      help: "awaiting a live run",
      pending: 5,
      matrix: "1 of 8",
    });
  }),
);

test.run();
