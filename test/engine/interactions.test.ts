// Features that each work alone, used together.
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { LIMITS } from "../../src/core/limits.js";
import { send } from "../../src/transport/http.js";
import { down, exaHits, firecrawlCredits, hang, spent, tavilyUsage } from "../support/replies.js";
import { extracted, hits, inWorld } from "../support/world.js";

const A = "https://a.example/";
const search = (query) => ({ command: "search", input: { query } });
const manifest = (world, rows) =>
  world.file(
    "m.json",
    JSON.stringify({ schemaVersion: 1, operations: rows.map((row, n) => ({ name: `op${n}`, ...row })) }),
  );
const column = ({ results }, field) => results.map((result) => result[field]).join();

test(
  "a batch stops asking a provider that is cooling, unless an operation names it or fallback is off",
  inWorld(async (world) => {
    const tavily = await world.provider("tavily", spent);
    await world.provider("exa", () => exaHits(A));
    const summary = await world.ok("batch", manifest(world, [..."abcde"].map(search)), "--concurrency", "1");
    assert.is(column(summary, "resolvedProvider"), "tavily,exa,tavily,exa,tavily");
    assert.is(tavily.requests.length, 1);
    await world.ok("batch", manifest(world, [{ ...search("f"), provider: "tavily" }]));
    await world.cli("batch", manifest(world, [search("g")]), "--no-fallback");
    assert.is(tavily.requests.length, 3);
  }),
);

test(
  "identical operations each take their turn, and one call serves them",
  inWorld(async (world) => {
    await world.provider("tavily", () => hits(A));
    await world.provider("exa", () => exaHits(A));
    const summary = await world.ok("batch", manifest(world, [..."aab"].map(search)));
    assert.is(column(summary, "resolvedProvider"), "tavily,exa,tavily");
    assert.is(column(summary, "servedBy"), "tavily,tavily,tavily");
  }),
);

test(
  "a batch reads a name that resolves to a private address here, with no complaint",
  inWorld(async (world) => {
    await world.provider("tavily", down);
    const site = await world.serve(() => ({ body: "<p>The inside of the network, in a sentence.</p>" }));
    world.instance.resolve = async () => ["127.0.0.1"];
    const url = site.url.replace("127.0.0.1", "wiki.example.com");
    const summary = await world.ok("batch", manifest(world, [{ command: "read", input: { url } }]), "--no-fallback");
    assert.equal([column(summary, "servedBy"), column(summary, "stderr")], ["local", ""]);
  }),
);

test(
  "the slices of a page come from one copy, though the selection changes between them",
  inWorld(async (world) => {
    const text = "One paragraph of the page.\n\n".repeat(20);
    const tavily = await world.provider("tavily", spent);
    await world.provider("linkup", () => ({ body: { markdown: text } }));
    const first = await world.ok("read", A, "--max-tokens", "30");
    world.clockAhead += 2 * 3_600_000;
    const rest = await world.ok("read", A, "--offset", String(first.nextOffset));
    assert.is(first.content + rest.content, text);
    assert.is(tavily.requests.length, 1);
  }),
);

test(
  "when one merged query fails, the others are dropped before the next provider is asked",
  inWorld(async (world) => {
    const stuck = new EventTarget();
    const [arrived, dropped] = [once(stuck, "arrived"), once(stuck, "dropped")];
    await world.provider("tavily", ({ json }) => {
      if (json.query === "one") return arrived.then(spent);
      stuck.dispatchEvent(new Event("arrived"));
      return (response) => response.on("close", () => stuck.dispatchEvent(new Event("dropped")));
    });
    await world.provider("exa", () => dropped.then(() => exaHits(A)));
    world.env.EXA_TIMEOUT = "3000";
    assert.is((await world.ok("search", "--merge", "one|two"))[0].occurrences, 2);
  }),
);

test(
  "a hedged call that fails late does not start a third while the second is in time",
  inWorld(async (world) => {
    const exa = await world.provider("exa", () => setTimeout(200, exaHits(A)));
    await world.provider("tavily", () => once(exa.server, "request").then(spent));
    const linkup = await world.provider("linkup", hang);
    let hedges = 0;
    world.instance.sleep = () => (hedges++ ? new Promise(() => {}) : setTimeout(100));
    assert.is((await world.ok("-O", "json", "search", "q", "--hedge", "100")).meta.provider, "exa");
    assert.is(linkup.requests.length, 0);
  }),
);

test(
  "an arm that refuses an option is not counted as billable, and the error names who takes it",
  inWorld(async (world) => {
    await world.provider("minimax", down);
    await world.provider("tavily", () => hits(A));
    const { stderr } = await world.cli("search", "--merge", "a|b", "--provider", "all", "--domain", "a.example");
    assert.match(stderr, "= 2 billable");
    assert.match((await world.fails("UNSUPPORTED_OPTION", "search", "q", "--type", "video")).help, /use brave/);
  }),
);

test(
  "doctor refreshes a recent snapshot, and a corrupt one is reported",
  inWorld(async (world) => {
    let left = 90;
    await world.provider("tavily", ({ path }) => (path === "/usage" ? tavilyUsage(left) : hits(A)));
    await world.provider("firecrawl", () => firecrawlCredits(50));
    assert.is((await world.ok("quota")).effectiveProvider, "tavily");
    left = 5;
    assert.is((await world.ok("doctor")).effectiveProvider, "firecrawl");
    world.file(".scoutline/state.json", "{oops");
    assert.match((await world.cli("search", "q")).stderr, /^⚠ .*state\.json is corrupt.*\n$/);
  }),
);

test(
  "gather names a free reader that it used",
  inWorld(async (world) => {
    world.instance.resolve = async () => [];
    const answer = (request) => (request.path === "/search" ? hits(A) : extracted("Tides follow the moon.")(request));
    await world.provider("tavily", answer, { key: false });
    assert.match((await world.cli("gather", "tides")).stderr, "pages read by tavily (free tier)");
  }),
);

test(
  "spaces around a research question buy no second job",
  inWorld(async (world) => {
    const done = { request_id: "r1", status: "completed", content: "A report.", sources: [] };
    const tavily = await world.provider("tavily", () => ({ body: done }));
    for (const question of ["why", " why\n"]) await world.ok("research", question);
    assert.is(tavily.requests.filter(({ method }) => method === "POST").length, 1);
  }),
);

test(
  "a reply that is given up unread is closed, and one that breaks unread ends no process",
  inWorld(async (world) => {
    let closed: Promise<unknown> | undefined;
    const site = await world.serve(() => (response) => {
      closed = once(response, "close");
      response.writeHead(302, { location: "/next" }).write("more");
    });
    const request = { url: new URL(site.url), method: "GET", headers: {}, timeoutMs: 5000, limit: LIMITS.page };
    const refuse = () => Promise.reject(new Error("refused"));
    await send(world.context(), { ...request, blame: "target", follow: refuse }).catch(() => {});
    assert.ok(await Promise.race([closed, setTimeout(3000, false, { ref: false })]));

    const breaking = new ReadableStream({ start: (stream) => stream.error(new Error("reset")) });
    const fetch = async () => new Response(breaking, { status: 302, headers: { location: "/next" } });
    const stay = () => setTimeout(20, undefined);
    const outcome = send(world.context({ fetch }), { ...request, blame: "target", follow: stay });
    assert.is(await outcome.catch(({ code }) => code), "NETWORK_ERROR");
  }),
);

test(
  "a hedged request that is repeated pays nobody",
  inWorld(async (world) => {
    await world.provider("tavily", hang);
    await world.provider("exa", () => exaHits(A));
    await world.ok("search", "q", "--hedge", "50");
    const { stderr } = await world.cli("search", "q", "--hedge", "50", "--verbose");
    assert.equal([/exa: answered from the cache/.test(stderr), /answered by/.test(stderr)], [true, false]);
  }),
);

test(
  "a dry run says when the provider that was named would be passed over",
  inWorld(async (world) => {
    await world.provider("tavily", down);
    const { data, stderr } = await world.cli("research", "why", "--provider", "exa", "--dry-run");
    assert.is(data.provider, "tavily");
    assert.match(stderr, /^⚠ exa: CONFIGURATION_ERROR/);
  }),
);

test.run();
