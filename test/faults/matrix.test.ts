// Every provider and capability in the registry, against every way in which a connection or a reply goes wrong.
// Each cell borrows the request of one of its conformance cases.
import { gzipSync } from "node:zlib";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { casesOf } from "../../conformance/run-case.js";
import { StandIn } from "../../conformance/stand-in.js";
import { PROVIDERS } from "../../generated/registry.js";
import { finishChores } from "../../src/core/chores.js";
import { isRecord, mapStrings } from "../../src/core/json.js";
import { LIMITS } from "../../src/core/limits.js";
import { invoke } from "../../src/operations/invoke.js";
import { CONNECTION_FAULTS, withShortDeadlines } from "../support/faults.js";
import { stored } from "../support/stored.js";
import { inWorld, keyOf } from "../support/world.js";

const JSON_TYPE = { "content-type": "application/json" };
const BOMB = gzipSync(Buffer.alloc(LIMITS.reply.bytes + 1, " "));

/** Each fault's reply, the code that it must end in, and what the message must name. */
const FAULTS = {
  ...CONNECTION_FAULTS,
  "HTML for JSON": [() => ({ body: "<h1>Sign in to the Wi-Fi</h1>" }), "API_ERROR", /HTML/],
  "an empty 200": [() => ({ headers: JSON_TYPE, body: "" }), "API_ERROR", /empty/],
  "a bare number": [() => ({ headers: JSON_TYPE, body: "7" }), "API_ERROR", /malformed/],
  "a redirect to another host": [
    ({ url }) => ({ status: 307, headers: { location: `http://localhost:${url.port}/elsewhere` } }),
    "API_ERROR",
    /redirected/,
  ],
  "an oversized body": [
    () => (response) => response.writeHead(200, { "content-length": LIMITS.reply.bytes + 1 }).write("{"),
    "API_ERROR",
    /64 MiB/,
  ],
  "a highly compressed body": [
    () => ({ headers: { ...JSON_TYPE, "content-encoding": "gzip" }, body: BOMB }),
    "API_ERROR",
    /64 MiB/,
  ],
  "a refusal that echoes the key": [
    ({ headers }) => ({ status: 401, body: { error: JSON.stringify(headers) } }),
    "AUTH_ERROR",
    /401/,
  ],
};

/** Runs a case against `answer`, and checks that the key shows nowhere. */
async function run(world, { id }, { command, input, env, files = {} }, answer) {
  Object.assign(world.env, env);
  const server = await world.provider(id, answer);
  if (!answer) server.close();
  const given = mapStrings(input, (text) => (text in files ? world.file(text, files[text]) : text));
  const lines = [];
  const ctx = world.context({
    provider: id,
    noFallback: true,
    notice: (line) => lines.push(line),
    trace: (line) => lines.push(line),
  });
  let [value, error] = await invoke(command, given, ctx).then(
    (result) => [result],
    (thrown) => [undefined, { ...thrown, message: thrown.message }],
  );
  if (command === "doctor") error ??= value.providers.find(({ provider }) => provider === id).error;
  await finishChores(ctx);
  const kept = stored(world);
  assert.not.match(JSON.stringify([value, error, lines, kept]), keyOf(id));
  assert.not(server.requests.some(({ path }) => path === "/elsewhere"));
  return { value, error, cached: kept.some((text) => text.includes("cache/v2.")) };
}

/** The case's own replies, each changed by `spoil`. */
function spoiled(world, provider, { exchanges }, spoil) {
  const changed = exchanges.map((exchange) => ({
    ...exchange,
    body: spoil(exchange.body),
    tool: spoil(exchange.tool),
  }));
  const standIn = new StandIn(provider, world.env, keyOf(provider.id), changed);
  return (request) => standIn.answer(request);
}

const mapDeep = (value, change) =>
  change(
    Array.isArray(value)
      ? value.map((item) => mapDeep(item, change))
      : isRecord(value)
        ? Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapDeep(item, change)]))
        : value,
  );

function addCell(provider, testCase, name) {
  const takesAnyText = typeof testCase.exchanges[0].body === "string" && ["quota", "doctor"].includes(testCase.command);
  for (const [fault, [answer, code, cause]] of Object.entries(FAULTS)) {
    if (fault === "a bare number" && takesAnyText) continue;
    test(
      `${name}: ${fault}`,
      inWorld(async (world) => {
        const attempt = () => run(world, provider, testCase, answer);
        const { error, cached } = await (code === "TIMEOUT_ERROR" ? withShortDeadlines(attempt, 25) : attempt());
        // A key check that is turned away for being too frequent, or a server that has no keys, says nothing against the key.
        if (fault === "429" && testCase.command === "doctor") return assert.is.not(error?.code, "AUTH_ERROR");
        if (code !== "AUTH_ERROR" || provider.auth) assert.is(error?.code, code, error?.message);
        assert.match(error.message, cause);
        assert.not(cached);
      }),
    );
  }

  const spoilt = (what, spoil, check) =>
    test(
      `${name}: ${what}`,
      inWorld(async (world) => check(await run(world, provider, testCase, spoiled(world, provider, testCase, spoil)))),
    );
  const withNullRows = (part) => (Array.isArray(part) && isRecord(part[0]) ? [null, ...part] : part);
  spoilt(
    "null rows",
    (body) => mapDeep(body, withNullRows),
    ({ error }) => assert.is(error?.message, undefined),
  );
  for (const [what, wrong] of [
    ["lists", (part) => (Array.isArray(part) ? 7 : part)],
    ["strings", (part) => (typeof part === "string" ? { a: 7 } : part)],
  ]) {
    spoilt(
      `wrong types for ${what}`,
      (body) => mapDeep(body, wrong),
      ({ value, error, cached }) => {
        if (error) assert.equal([error.code, cached], ["API_ERROR", false], error.message);
        else assert.not.match(JSON.stringify(value), /^\[\]$|\[object |NaN/);
      },
    );
  }
  const echo = (part) =>
    typeof part === "string" && part.includes(" ") && !part.includes("\n") ? `${part} ${keyOf(provider.id)}` : part;
  if (provider.auth)
    spoilt(
      "an answer that echoes the key",
      (body) => mapDeep(body, echo),
      ({ error }) => assert.is(error?.message, undefined),
    );
}

for (const provider of PROVIDERS.filter(
  ({ id, services }) => Object.keys(services).length > 0 && id === (process.env.PROVIDER ?? id),
)) {
  const cases = (await casesOf(provider)).filter(
    ({ gives, free, exchanges }) => gives !== undefined && !free && exchanges.length > 0,
  );
  for (const capability of Object.keys(provider.capabilities)) {
    const own = cases.filter((testCase) => testCase.capability === capability);
    test(`${provider.id} ${capability} has a case to borrow`, () => assert.ok(own.length));
    for (const subcommand of new Set(own.map(({ input }) => input.subcommand))) {
      addCell(
        provider,
        own.find(({ input }) => input.subcommand === subcommand),
        [provider.id, capability, subcommand].join(" ").trim(),
      );
    }
  }
}

test.run();
