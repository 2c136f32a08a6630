import { readdirSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { invoke } from "../../src/operations/invoke.js";
import { down, exaHits, firecrawlCredits, hang, spent, tavilyUsage } from "../support/replies.js";
import { extracted, hits, inWorld } from "../support/world.js";

const A = "https://a.example/";
const MINUTE = 60_000;
const servedBy = async (world, ...args) => (await world.ok("-O", "json", "search", ...args)).meta.provider;
const pair = async (world, first) => [
  await world.provider("tavily", first),
  await world.provider("exa", () => exaHits(A)),
];

test(
  "the flag beats the variable, which beats the routing table, which beats registry order",
  inWorld(async (world) => {
    await pair(world, () => hits(A));
    assert.is(await servedBy(world, "q"), "tavily");
    await world.ok("config", "set", "routing.search", "linkup,exa");
    assert.is(await servedBy(world, "q"), "exa");
    world.env.SCOUTLINE_PROVIDER = "Tavily ";
    assert.is(await servedBy(world, "q"), "tavily");
    assert.is(await servedBy(world, "q", "--provider", "exa"), "exa");
    world.env.SCOUTLINE_PROVIDER = "exa,tavily";
    await world.fails("VALIDATION_ERROR", "search", "q");
  }),
);

test(
  "the provider with more quota left goes first, unless another has the answer cached",
  inWorld(async (world) => {
    await world.provider("tavily", ({ path }) => (path === "/usage" ? tavilyUsage(5) : hits(A)));
    await world.provider("firecrawl", ({ method }) =>
      method === "GET" ? firecrawlCredits(80) : { body: { success: true, data: { web: [{ url: A }] } } },
    );
    await world.ok("search", "earlier", "--provider", "tavily");
    assert.is((await world.ok("quota")).effectiveProvider, "firecrawl");
    assert.is(await servedBy(world, "q"), "firecrawl");
    assert.is(await servedBy(world, "earlier"), "tavily");
  }),
);

test(
  "a fallback prints one line for the failure and one for who answered",
  inWorld(async (world) => {
    const [tavily] = await pair(world, spent);
    const { stderr } = await world.cli("search", "q");
    assert.match(stderr, /^⚠ tavily: QUOTA_ERROR.*\n✓ answered by exa\n$/);
    assert.is(tavily.requests.length, 1);
  }),
);

test(
  "each way of turning fallback off makes the first error final",
  inWorld(async (world) => {
    const [, exa] = await pair(world, spent);
    await world.fails("QUOTA_ERROR", "search", "q", "--provider", "tavily", "--no-fallback");
    world.env.SCOUTLINE_NO_FALLBACK = "0";
    await world.fails("QUOTA_ERROR", "search", "q", "--provider", "tavily");
    delete world.env.SCOUTLINE_NO_FALLBACK;
    await world.ok("config", "set", "fallbackEnabled", "false");
    await world.fails("QUOTA_ERROR", "search", "q", "--provider", "tavily");
    assert.is(exa.requests.length, 0);
  }),
);

test(
  "the final error is the selected provider's, and lists what was tried",
  inWorld(async (world) => {
    await world.provider("tavily", spent);
    await world.provider("exa", () => ({ status: 401, body: { error: "Invalid API key" } }));
    const { error, help } = await world.fails("QUOTA_ERROR", "search", "q");
    assert.match(error, "tavily QUOTA_ERROR, exa AUTH_ERROR");
    assert.match(help, "scoutline quota");
  }),
);

test(
  "an outage cools a provider for a minute, then two; a pin ignores it",
  inWorld(async (world) => {
    const [tavily] = await pair(world, down);
    const asksTavily = async (...flags) => {
      const before = tavily.requests.length;
      await world.ok("search", "q", "--no-cache", ...flags);
      return tavily.requests.length > before;
    };
    assert.equal(
      [await asksTavily(), await asksTavily(), await asksTavily("--provider", "tavily")],
      [true, false, true],
    );
    world.clockAhead += MINUTE;
    assert.ok(await asksTavily());
    world.clockAhead += MINUTE * 1.5;
    assert.not(await asksTavily());
    world.env.TAVILY_API_KEY = "another-key";
    assert.ok(await asksTavily());
  }),
);

test(
  "with a first provider that hangs, only the first command waits for it, and only once",
  inWorld(async (world) => {
    const [tavily] = await pair(world, hang);
    world.env.TAVILY_TIMEOUT = "1000";
    assert.equal([await servedBy(world, "one"), await servedBy(world, "two")], ["exa", "exa"]);
    assert.is(tavily.requests.length, 1);
  }),
);

test(
  "a cooling provider still serves what it has cached",
  inWorld(async (world) => {
    const [, exa] = await pair(world, (_, n) => (n ? spent() : hits(A)));
    await world.ok("search", "first");
    await world.ok("search", "second");
    assert.is(await servedBy(world, "first"), "tavily");
    assert.is(exa.requests.length, 1);
  }),
);

test(
  "a page's own failure does not cool its provider",
  inWorld(async (world) => {
    await pair(world, ({ path }) => (path === "/extract" ? { body: { results: [] } } : hits(A)));
    await world.fails("API_ERROR", "read", A, "--provider", "tavily", "--no-fallback");
    assert.is(await servedBy(world, "q"), "tavily");
  }),
);

test(
  "Retry-After is waited for up to ten seconds, and not beyond",
  inWorld(async (world) => {
    const limited = (seconds) => ({ status: 429, headers: { "retry-after": seconds }, body: {} });
    await pair(world, (_, n) => [limited("7"), hits(A), limited("11")][n]);
    assert.is(await servedBy(world, "one"), "tavily");
    assert.ok(world.sleeps.includes(7000));
    assert.is(await servedBy(world, "two"), "exa");
    assert.not(world.sleeps.includes(11_000));
  }),
);

test(
  "five processes at once get through a limit of one request a second",
  inWorld(async (world) => {
    let last = 0;
    await world.provider("tavily", () => {
      // The window is short of a second, so that a busy machine's delays do not decide the test.
      if (Date.now() - last < 700) return { status: 429, headers: { "retry-after": "1" }, body: {} };
      last = Date.now();
      return hits(A);
    });
    const statuses = await Promise.all(
      [1, 2, 3, 4, 5].map(async (n) => (await world.spawn("search", `q${n}`).done).status),
    );
    assert.equal(statuses, [0, 0, 0, 0, 0]);
    world.instance.sleep = undefined;
    const one = world.context();
    const burst = await Promise.all([6, 7, 8, 9, 10].map((n) => invoke("search", { query: `q${n}` }, one)));
    assert.equal(
      burst.map((results) => results.length),
      [1, 1, 1, 1, 1],
    );
  }),
);

test(
  "an empty search gets one second opinion, and is not cached",
  inWorld(async (world) => {
    const servers = [
      await world.provider("tavily", () => hits()),
      await world.provider("exa", () => exaHits()),
      await world.provider("linkup", down),
    ];
    assert.equal([await world.ok("search", "q"), await world.ok("search", "q")], [[], []]);
    assert.equal(
      servers.map(({ requests }) => requests.length),
      [2, 2, 0],
    );
  }),
);

test(
  "a hedge takes the first answer; without one the second provider is not asked",
  inWorld(async (world) => {
    const [, exa] = await pair(world, (_, n) => (n ? hang() : hits(A)));
    assert.is(await servedBy(world, "one"), "tavily");
    assert.is(exa.requests.length, 0);
    assert.is(await servedBy(world, "two", "--hedge", "50"), "exa");
  }),
);

test(
  "identical calls in flight share one request, even if the first caller leaves",
  inWorld(async (world) => {
    const leaving = new AbortController();
    const tavily = await world.provider("tavily", () => {
      leaving.abort();
      return hits(A);
    });
    const ctx = world.context();
    const outcomes = await Promise.allSettled(
      [{ ...ctx, signal: leaving.signal }, ctx, ctx].map((own) => invoke("search", { query: "q" }, own)),
    );
    assert.equal(
      outcomes.map(({ value, reason }) => value?.[0].url ?? reason.code),
      ["CANCELLED", A, A],
    );
    assert.is(tavily.requests.length, 1);
  }),
);

test(
  "free tiers serve only a user who has set nothing up, who names one, or who asks for them",
  inWorld(async (world) => {
    const tavily = await world.provider("tavily", () => hits(A), { key: false });
    world.env.GITHUB_TOKEN = "a-github-token";
    assert.match((await world.cli("search", "one")).stderr, /^✓ answered by tavily \(free tier\)\n$/);
    await world.provider("linkup", () => ({ status: 401, body: {} }));
    await world.fails("AUTH_ERROR", "search", "two");
    assert.is(tavily.requests.length, 1);
    assert.is(await servedBy(world, "three", "--provider", "tavily"), "tavily");
    world.env.SCOUTLINE_KEYLESS = "true";
    assert.is(await servedBy(world, "four"), "tavily");
    world.env.SCOUTLINE_KEYLESS = "false";
    await world.fails("CONFIGURATION_ERROR", "search", "five", "--provider", "tavily", "--no-fallback");
  }),
);

test(
  "a provider that refuses an option is passed over, and is blamed only if it was named",
  inWorld(async (world) => {
    const minimax = await world.provider("minimax", down);
    await world.provider("tavily", () => hits(A));
    assert.is((await world.cli("search", "q", "--domain", "a.example")).stderr, "");
    assert.match(
      (await world.cli("search", "q", "--domain", "a.example", "--provider", "minimax")).stderr,
      /minimax: UNSUPPORTED_OPTION.*domain/,
    );
    assert.is(minimax.requests.filter(({ method }) => method === "POST").length, 0);
  }),
);

test(
  "a challenge or an empty page falls back and is not cached; a short page is an answer",
  inWorld(async (world) => {
    let text = "";
    await world.provider("tavily", (request) => extracted(text)(request));
    const read = ["read", A, "--provider", "tavily", "--no-fallback"];
    for (text of [" \n", "Just a moment...\n\nEnable JavaScript and cookies to continue"])
      await world.fails("API_ERROR", ...read);
    assert.not(readdirSync(`${world.home}/.scoutline`).includes("cache"));
    text = "OK";
    assert.is((await world.ok(...read)).content, "OK");
  }),
);

test(
  "meta says who answered and how old a cached answer is; --verbose traces each try",
  inWorld(async (world) => {
    await world.provider("tavily", (_, n) => (n ? hits(A) : down()));
    const fresh = await world.cli("-O", "json", "search", "q", "--verbose");
    assert.equal(fresh.data.meta, { provider: "tavily", cached: false });
    assert.match(fresh.stderr, /\/search 503[\s\S]*\/search 200/);
    world.clockAhead += MINUTE;
    const { cached, ageMs } = (await world.ok("-O", "json", "search", "q")).meta;
    assert.ok(cached && ageMs >= MINUTE);
  }),
);

test.run();
