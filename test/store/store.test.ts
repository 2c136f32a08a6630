import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { extracted, hits, inWorld } from "../support/world.js";

const A = "https://a.example/";
const DAY = 86_400_000;
const COUNTERS = { attempts: 4, firstTries: 4, exactUnits: 0, estimateUnits: 4, unknownCount: 0 };
const entries = (world) =>
  readdirSync(`${world.home}/.scoutline/cache`).map((name) => join(world.home, ".scoutline/cache", name));
const ledger = (world) => JSON.parse(readFileSync(`${world.home}/.scoutline/usage.json`, "utf8"));
const daysAgo = (days) => new Date(Date.now() - days * DAY).toISOString().slice(0, 10);

test(
  "an entry is private, and answers only the same key, base URL and request, for a day",
  inWorld(async (world) => {
    const tavily = await world.provider("tavily", () => hits(A));
    const isFresh = async (...flags) => !(await world.ok("-O", "json", "search", "q", ...flags)).meta.cached;
    assert.equal(
      [await isFresh(), await isFresh(), await isFresh("--no-cache"), await isFresh("--recency", "oneYear")],
      [true, false, true, true],
    );
    assert.match(entries(world)[0], /v2\.search\.tavily\.[\da-f]{64}\.[\da-f]{64}\.json$/);
    assert.equal(
      [statSync(entries(world)[0]).mode & 0o777, statSync(`${world.home}/.scoutline`).mode & 0o777],
      [0o600, 0o700],
    );
    for (const change of [{ TAVILY_API_KEY: "another-key" }, { SCOUTLINE_TAVILY_BASE_URL: `${tavily.url}/v` }]) {
      Object.assign(world.env, change);
      assert.equal([await isFresh(), await isFresh()], [true, false]);
    }
    world.clockAhead = DAY + 1;
    assert.ok(await isFresh());
  }),
);

test(
  "a foreign or torn entry is a miss",
  inWorld(async (world) => {
    await world.provider("tavily", () => hits(A));
    await world.ok("search", "q");
    for (const text of [JSON.stringify({ ts: Date.now(), data: [{ url: "https://stale.example/" }] }), '{"ts":', ""]) {
      writeFileSync(entries(world)[0], text);
      assert.is((await world.ok("search", "q"))[0].url, A);
    }
  }),
);

test(
  "past its cap the cache drops the least recently used; an entry above a tenth of it is not stored",
  inWorld(async (world) => {
    world.env.SCOUTLINE_CACHE_SIZE_MB = "0.1";
    const tavily = await world.provider("tavily", (request) =>
      extracted("x".repeat(request.text.includes("huge") ? 11_000 : 9000))(request),
    );
    await world.ok("read", `${A}kept`);
    await world.ok("read", `${A}huge`);
    assert.is(entries(world).length, 1);
    for (let n = 0; n < 30; n++) {
      for (const path of entries(world)) utimesSync(path, 1000 + n, 1000 + n);
      await world.ok("read", `${A}kept`);
      await world.ok("read", A + n);
      assert.ok(entries(world).reduce((sum, path) => sum + statSync(path).size, 0) <= 0.1 * 2 ** 20);
    }
    assert.is(tavily.requests.length, 32);
  }),
);

test(
  "an existing ledger is added to, keeps what it holds, and drops days past ninety",
  inWorld(async (world) => {
    await world.provider("tavily", () => hits(A));
    const day = { tavily: { search: COUNTERS }, retired: { search: COUNTERS } };
    world.file(
      ".scoutline/usage.json",
      JSON.stringify({ version: 1, days: { [daysAgo(90)]: day, [daysAgo(89)]: day, [daysAgo(0)]: day } }),
    );
    await world.ok("search", "q");
    const { days } = ledger(world);
    assert.equal(Object.keys(days), [daysAgo(89), daysAgo(0)]);
    assert.equal(days[daysAgo(0)], {
      ...day,
      tavily: { search: { ...COUNTERS, attempts: 5, firstTries: 5, estimateUnits: 5 } },
    });
  }),
);

test(
  "a large ledger is not rewritten for one call, which still counts",
  inWorld(async (world) => {
    await world.provider("tavily", () => hits(A));
    const days = Object.fromEntries(
      Array.from({ length: 90 }, (_, n) => [daysAgo(n), { tavily: { search: COUNTERS }, exa: { search: COUNTERS } }]),
    );
    world.file(".scoutline/usage.json", JSON.stringify({ version: 1, days }, null, 2));
    await world.ok("search", "q");
    assert.equal(ledger(world).days, days);
    assert.is((await world.ok("usage", "--days", "1", "--provider", "tavily")).providers[0].totals.attempts, 5);
  }),
);

test(
  "a corrupt ledger or state stops nothing, and the ledger is set aside, not overwritten",
  inWorld(async (world) => {
    await world.provider("tavily", () => hits(A));
    world.file(".scoutline/usage.json", '{"version":1,"days":{"2027');
    world.file(".scoutline/state.json", '{"quota":{"tavily":{"observedAt":1,"categories":[null]}}}');
    assert.equal((await world.ok("usage")).providers, []);
    await world.ok("search", "q");
    assert.is((await world.ok("usage")).providers[0].totals.attempts, 1);
    assert.ok(readdirSync(`${world.home}/.scoutline`).some((name) => name.startsWith("usage.json.corrupt-")));
  }),
);

test.run();
