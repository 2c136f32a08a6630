import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { withEvidenceFrom } from "../../codegen/evidence.js";
import { rehearsalsIn } from "../../conformance/attestation.js";
import { gapsIn } from "../../conformance/coverage.js";
import { costOf, planTrials } from "../../conformance/live-plan.js";
import { replay } from "../../conformance/replay.js";
import { casesOf, runCase } from "../../conformance/run-case.js";
import { disagreements } from "../../conformance/vendor-spec.js";
import descriptor from "../../specs/providers/minimax.js";
import { findProvider } from "../../src/engine/setup.js";
import { inWorld, keyOf } from "../support/world.js";
import { ROOT, runScript } from "./run-script.js";

const minimax = findProvider("minimax");
const cases = await casesOf(minimax);
const SUCCESS = { base_resp: { status_code: 0 } };
const found = { organic: [{ link: "https://example.com/", title: "A page" }], ...SUCCESS };

test("the suite fails for a capability, gated or not, or an error rule that has no case", async () => {
  const without = (unwanted) =>
    gapsIn(
      minimax,
      cases.filter((testCase) => !unwanted(testCase)),
    );
  assert.equal(await without(() => false), []);
  assert.equal(await without(({ capability }) => capability === "quota"), ["quota lacks any case"]);
  assert.equal(await without(({ capability }) => capability === "vision.chart"), ["vision.chart lacks any case"]);
  assert.match(
    (await without(({ name }) => name === "code 2056" || /spent window/.test(name))).join(),
    /error rule.*2056/,
  );
  const boastful = { ...minimax, capabilities: { search: { honours: ["recency"] }, reader: {} } };
  assert.equal(await gapsIn(boastful, cases), ["search lacks recency", "reader lacks any case"]);
});

test("a case fails on a wrong request, a wrong value or a missing call", async () => {
  const [good] = cases;
  const [exchange] = good.exchanges;
  const problems = async (changes) => (await runCase(minimax, { ...good, ...changes })).join();
  assert.match(await problems({ exchanges: [{ ...exchange, sends: { q: "moon" } }] }), "search.q is 'tides'");
  assert.match(await problems({ gives: [{ title: "Another" }] }), "value[0].title");
  assert.match(await problems({ exchanges: [exchange, { call: "remains" }] }), "remains was never called");
});

const recording = (body, path = "/v1/coding_plan/search", status = 200) => ({
  request: { method: "POST", url: `https://another-region.example${path}`, body: null },
  response: { status, body },
});

test("a recording is judged by the contract, the error table and the normalizer", async () => {
  const finding = async (name, ...parts) => (await replay(minimax, cases, name, recording(...parts))).join();
  assert.is(await finding("search", found), "");
  assert.is(await finding("error-bad-key", { base_resp: { status_code: 2049 } }), "");
  assert.match(await finding("error-bad-key", { base_resp: { status_code: 9999 } }), "not auth");
  assert.match(await finding("error-other", found), "passes as a success");
  assert.match(await finding("search", { organic: "none" }), "malformed reply");
  assert.match(await finding("search", { organic: [...found.organic, { url: "elsewhere" }] }), "loses rows");
  assert.match(await finding("search", { results: found.organic, ...SUCCESS }), "empty result");
  assert.match(await finding("search", found, "/v2/search"), "no call in our contracts");
});

const json = (schema) => ({ content: { "application/json": { schema } } });
const vendorSpec = {
  servers: [{ url: "https://example.com/v1" }],
  paths: {
    "/coding_plan/search": {
      post: {
        requestBody: json({ allOf: [{ $ref: "#/components/Query" }, { required: ["lang"] }] }),
        responses: {
          200: json({ properties: { base_resp: {}, organic: { type: "array", items: { $ref: "#/components/Hit" } } } }),
        },
      },
    },
    "/coding_plan/vlm": { post: {} },
    "/token_plan/remains": { get: {} },
  },
  components: {
    Query: { properties: { q: { type: "integer" } } },
    Hit: {
      oneOf: [
        { properties: { link: {}, title: {}, more: { $ref: "#/components/Hit" } } },
        { properties: { snippet: {} } },
      ],
    },
  },
};

test("a vendor's spec is compared field by field, through references and compositions", () => {
  assert.equal(disagreements(minimax, vendorSpec), [
    "POST /v1/coding_plan/search body.lang is required",
    "POST /v1/coding_plan/search body.q has the type number",
    "POST /v1/coding_plan/search reply.organic[].date is unknown",
    "GET /account/query_balance is unknown",
  ]);
});

test(
  "conformance:outside fails on an unexplained finding, and on a folder with nothing to check",
  inWorld(async (world) => {
    const outside = () => runScript(ROOT, world.env, "conformance/outside.ts", world.home);
    assert.is((await outside()).status, 2);
    world.file("minimax/recordings/search.json", JSON.stringify(recording(found)));
    assert.is((await outside()).status, 0);
    world.file("minimax/openapi.json", JSON.stringify(vendorSpec));
    const { status, output } = await outside();
    assert.is(status, 1);
    assert.match(output, "2 checked, 4 unexplained findings");
  }),
);

test("a live run leaves paid jobs out unless asked, and names their price", () => {
  const tiers = { pro: { price: "$3 a report" } };
  const provider = { ...minimax, capabilities: { research: { tiers } } };
  const job = { capability: "research", command: "research", input: { query: "tides", model: "pro" }, gives: {} };
  const cost = (paid) => costOf(provider, planTrials(provider, [job, job], paid)[0]);
  assert.match(cost(false), "only with --paid");
  assert.is(cost(true), "1 case, 1 billed ($3 a report)");
});

test(
  "conformance:live needs consent and a key, and attests only what passed",
  inWorld(async (world) => {
    const out = join(world.home, "attestations");
    const live = (env, ...args) =>
      runScript(ROOT, { ...world.env, ...env }, "conformance/live.ts", "--provider", "minimax", ...args);
    const remains = { model_remains: [{ model_name: "general", current_interval_remaining_percent: 80 }] };
    const replies = { search: found, vlm: { content: "" }, remains };
    const server = await world.provider("minimax", ({ path }) => ({ body: replies[path.split("/").at(-1)] }));
    const consent = { SCOUTLINE_LIVE_TESTS: "1" };

    const refusals = await Promise.all([
      live({}, "--out", out),
      live({ ...consent, MINIMAX_API_KEY: "" }, "--out", out),
      live(consent),
    ]);
    for (const [index, cause] of ["SCOUTLINE_LIVE_TESTS=1", "MINIMAX_API_KEY is not set", "no evidence"].entries()) {
      assert.is(refusals[index].status, 2);
      assert.match(refusals[index].output, cause);
    }
    assert.is(server.requests.length, 0);
    assert.not(existsSync(out));

    const { status, output } = await live(consent, "--out", out);
    assert.is(status, 1, output);
    assert.match(output, /^search: 2 cases, 2 billed$/m);
    assert.is(server.requests.filter(({ path }) => path.endsWith("search")).length, 2);
    const evidence = (subject) =>
      Object.values(withEvidenceFrom(out, subject).capabilities).map((offer) => offer.evidence);
    assert.equal(evidence({ id: "minimax", ...descriptor }), ["attested", "documented", "attested", "attested"]);
    const otherSpec = { id: "minimax", ...descriptor, services: { rest: { spec: "tavily.openapi.json" } } };
    assert.not(evidence(otherSpec).includes("attested"));
    assert.is(rehearsalsIn(out).length, 3);
    const written = readdirSync(out).map((name) => readFileSync(join(out, name), "utf8"));
    assert.not.match(written.join(), new RegExp(`${keyOf("minimax")}|example\\.com|127\\.0`));
  }),
);

test.run();
