import { existsSync, lstatSync, mkdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { down, tavilyUsage } from "../support/replies.js";
import { extracted, hits, inWorld, keyOf } from "../support/world.js";

const A = "https://a.example/";
const CONFIG = ".scoutline/config.json";
const DAY = 86_400_000;
const stored = (world) => JSON.parse(readFileSync(`${world.home}/${CONFIG}`, "utf8"));
const tavily = (world, percent = 25) =>
  world.provider("tavily", (request) =>
    request.path === "/usage"
      ? tavilyUsage(percent)
      : request.path === "/search"
        ? hits(A)
        : extracted("Text")(request),
  );

test(
  "quota reports every provider that is set up, and exits 1 beside a whole report if one fails",
  inWorld(async (world) => {
    assert.is((await world.cli("quota")).status, 3);
    await tavily(world);
    await world.provider("exa", down);
    await world.provider("linkup", down);
    const { status, data } = await world.cli("quota");
    assert.equal(
      [status, data.providers.map((row) => `${row.provider} ${row.status}`)],
      [1, ["tavily ok", "exa none", "linkup error"]],
    );
    assert.match(await world.ok("quota", "--provider", "tavily", "-O", "tty"), /█{5}░{15}.* 25% +250 of 1,000/);
    await world.fails("UNSUPPORTED_CAPABILITY", "quota", "--provider", "exa");
  }),
);

test(
  "a quota that costs a request is asked for only by name, and is counted",
  inWorld(async (world) => {
    const headers = {
      "x-ratelimit-policy": "1;w=1, 2000;w=2592000",
      "x-ratelimit-limit": "1, 2000",
      "x-ratelimit-remaining": "0, 500",
      "x-ratelimit-reset": "1, 9000",
    };
    const brave = await world.provider("brave", () => ({ headers, body: { web: { results: [] } } }));
    assert.is((await world.ok("quota")).providers[0].reason, "needs-billed-request");
    assert.is(brave.requests.length, 0);
    await world.ok("quota", "--provider", "brave");
    assert.is((await world.ok("quota")).providers[0].categories[0].current.remainingPercent, 25);
    assert.equal([brave.requests.length, (await world.ok("usage")).providers[0].totals.attempts], [1, 1]);
  }),
);

test(
  "with no keys, doctor says what works and exits 0",
  inWorld(async (world) => {
    const { effectiveProvider, capabilityMatrix } = await world.ok("doctor");
    const usable = Object.fromEntries(capabilityMatrix.map(({ capability, usable }) => [capability, usable]));
    assert.equal(
      [effectiveProvider, usable.reader, usable.research],
      ["tavily", ["local", "tavily", "firecrawl", "jina"], []],
    );
    assert.match(await world.ok("doctor", "-O", "tty"), /research +needs a working key/);
    assert.is((await world.cli("doctor", "--provider", "brave")).status, 1);
  }),
);

test(
  "doctor names the fix for a bad key, and marks a good stored key as verified",
  inWorld(async (world) => {
    await tavily(world);
    delete world.env.TAVILY_API_KEY;
    await world.provider("linkup", () => ({ status: 401, body: {} }));
    const entry = { apiKey: keyOf("tavily"), verification: { status: "unverified", checkedAt: 1 } };
    world.file(CONFIG, JSON.stringify({ version: 1, providers: { tavily: entry } }));
    const { status, stdout } = await world.cli("doctor", "-O", "tty");
    assert.is(status, 1);
    assert.match(stdout, /linkup +Linkup rejected the key.*\n +Check LINKUP_API_KEY/);
    assert.is(stored(world).providers.tavily.verification.status, "verified");
    assert.equal((await world.ok("usage")).providers, []);
  }),
);

test(
  "usage counts retries but not cache hits, by day and provider",
  inWorld(async (world) => {
    await world.provider("tavily", (_, n) => (n ? hits(A) : down()));
    await world.ok("search", "q");
    await world.ok("search", "q");
    assert.equal((await world.ok("usage")).providers[0].totals, {
      attempts: 2,
      firstTries: 1,
      exactUnits: 0,
      estimateUnits: 2,
      unknownCount: 0,
    });
    assert.match(await world.ok("usage", "-O", "compact"), /tavily +search +2 +1 +2 +0 +0/);
    assert.equal((await world.ok("usage", "--provider", "exa")).providers, []);
    world.clockAhead = 7 * DAY;
    assert.equal(
      [(await world.ok("usage")).providers.length, (await world.ok("usage", "--days", "8")).providers.length],
      [0, 1],
    );
  }),
);

test(
  "cache stats, prune by age, capability and provider, and clear",
  inWorld(async (world) => {
    await tavily(world);
    await world.ok("search", "q");
    await world.ok("read", A);
    world.file(".scoutline/cache/old-entry.json", '{"ts":1,"data":[]}');
    const job = world.file(".scoutline/research/job.json", "{}");
    const { byProvider, byCapability, expired } = (await world.ok("cache", "stats")).responseCache;
    assert.equal(
      [Object.keys(byProvider), Object.keys(byCapability), expired],
      [["legacy", "tavily"], ["legacy", "reader-reader-fetch", "search"], 1],
    );
    world.clockAhead = 8 * DAY;
    const pruned = async (...flags) => (await world.ok("cache", "prune", ...flags)).prunedResponses;
    assert.equal(
      [
        await pruned("--provider", "exa"),
        await pruned("--older-than", "9d"),
        await pruned("--older-than", "7d", "--capability", "reader"),
      ],
      [0, 1, 1],
    );
    for (const flags of [
      ["--older-than", "week"],
      ["--capability", "read"],
      ["--provider", "nobody"],
    ])
      await world.fails("VALIDATION_ERROR", "cache", "prune", ...flags);
    assert.is((await world.ok("cache", "clear")).responsesCleared, 1);
    assert.ok(existsSync(job));
  }),
);

test(
  "a config write keeps what it does not know, keeps a link, and is private",
  inWorld(async (world) => {
    const before = {
      version: 1,
      hintShown: true,
      theme: "dark",
      providers: { future: { apiKey: "future-secret" } },
      routing: { later: ["x"] },
    };
    const target = world.file("dotfiles/scoutline.json", JSON.stringify(before));
    mkdirSync(`${world.home}/.scoutline`);
    symlinkSync(target, `${world.home}/${CONFIG}`);
    assert.equal(await world.ok("config", "set", "routing.reader", "Local, exa,local"), {
      path: "routing.reader",
      value: ["local", "exa"],
    });
    assert.equal(stored(world), { ...before, routing: { later: ["x"], reader: ["local", "exa"] } });
    assert.ok(lstatSync(`${world.home}/${CONFIG}`).isSymbolicLink());
    assert.is(statSync(target).mode & 0o777, 0o600);
    const { stdout, stderr } = await world.cli("config", "get");
    assert.not.match(stdout, "future-secret");
    assert.match(stderr, /providers\.future.*\n.*routing\.later/);
  }),
);

test(
  "config get and unset, in text too",
  inWorld(async (world) => {
    await world.ok("config", "set", "routing.search", "exa,tavily");
    assert.is(await world.ok("config", "get", "routing", "-O", "compact"), "search → exa, tavily\n");
    await world.ok("config", "unset", "routing.search");
    assert.equal(stored(world), { version: 1, providers: {} });
    assert.is(await world.ok("config", "get", "fanout", "-O", "compact"), "fanout → (not set)\n");
  }),
);

test(
  "bad config input names the value and what is accepted, and changes no file",
  inWorld(async (world) => {
    const bad = [
      [["set", "fanot", "true"], /fanout.*"fanot"/],
      [["set", "fanout", "yes"], /true or false.*"yes"/],
      [["set", "routing.read", "exa"], /reader.*"read"/],
      [["set", "routing.search", "exa,bing"], /tavily.*"bing"/],
      [["set", "routing.search", ","], /at least one/],
      [["set", "providers.exa.apiKey", "typed-secret"], /command line$/],
      [["unset", "fanout"], /not set/],
    ];
    for (const [args, message] of bad)
      assert.match((await world.fails("VALIDATION_ERROR", "config", ...args)).error, message);
    assert.not(existsSync(`${world.home}/.scoutline`));
  }),
);

test(
  "a config opens however an editor saved it; a broken one is refused with its line, and is kept",
  inWorld(async (world) => {
    const server = await world.provider("tavily", () => hits(A), { key: false });
    const text = JSON.stringify({ version: 1, providers: { tavily: { apiKey: " pasted-key\n" } } }, null, 2);
    for (const form of [`\uFEFF${text.replaceAll("\n", "\r\n")}`, Buffer.from(`\uFEFF${text}`, "utf16le").swap16()]) {
      world.file(CONFIG, form);
      await world.ok("search", "q", "--no-cache");
      assert.is(server.requests.at(-1).headers.authorization, "Bearer pasted-key");
    }
    const broken = text.replace('\\n"', '\\n",');
    world.file(CONFIG, broken);
    const { error } = await world.fails("CONFIGURATION_ERROR", "config", "set", "fanout", "true");
    assert.match(error, /a comma before the closing bracket at line 6/);
    assert.not.match(error, "pasted-key");
    assert.is(readFileSync(`${world.home}/${CONFIG}`, "utf8"), broken);
    assert.is((await world.ok("usage")).providers[0].totals.attempts, 2);
  }),
);

test.run();
