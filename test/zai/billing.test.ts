import { test } from "uvu";
import * as assert from "uvu/assert";
import { toolAnswer, toolFailure, zaiServers } from "../support/mcp-server.js";
import { inWorld } from "../support/world.js";

const hit = { title: "Tides", link: "https://example.com/" };

/** An account whose two routes each refuse with the code that the test has set, if any. */
async function account(world, refusals) {
  const zai = await zaiServers(
    world,
    { web_search_prime: () => (refusals.plan ? toolFailure(429, refusals.plan) : toolAnswer([hit])) },
    ({ path }) => {
      if (path !== "/api/paas/v4/web_search") return undefined;
      return refusals.standard
        ? { status: 429, body: { error: { code: refusals.standard } } }
        : { body: { search_result: [hit] } };
    },
  );
  /** The routes that one search takes, and what it says. */
  return async (...flags) => {
    const before = zai.requests.length;
    const result = await world.cli("search", "tides", "--no-cache", ...flags);
    const paid = zai.requests.slice(before).filter(({ json }) => !/initialize/.test(json.method));
    return { ...result, routes: paid.map(({ json }) => (json.method ? "plan" : "standard")) };
  };
}

test(
  "the standard route is announced, then remembered for a day",
  inWorld(async (world) => {
    const refusals = { plan: "1113" };
    const search = await account(world, refusals);
    const first = await search();
    assert.equal(first.routes, ["plan", "standard"]);
    assert.match(first.stderr, /bills the account's balance/);
    const second = await search();
    assert.equal([second.routes, second.stderr], [["standard"], ""]);

    refusals.plan = undefined;
    world.clockAhead += 86_400_000;
    assert.equal((await search()).routes, ["plan"]);
  }),
);

test(
  "a standard route that refuses is not remembered, or is forgotten",
  inWorld(async (world) => {
    const refusals = { plan: "1113", standard: "1113" };
    const search = await account(world, refusals);
    assert.is((await search()).error.code, "QUOTA_ERROR");
    refusals.standard = undefined;
    assert.equal((await search()).routes, ["plan", "standard"]);

    Object.assign(refusals, { plan: undefined, standard: "1113" });
    assert.equal((await search()).routes, ["standard", "plan"]);
    assert.equal((await search()).routes, ["plan"]);
  }),
);

test(
  "a used-up or expired plan never reaches the balance",
  inWorld(async (world) => {
    const refusals = {};
    const search = await account(world, refusals);
    for (const code of ["1308", "1309", "1310", "1314"]) {
      refusals.plan = code;
      const { routes, error } = await search();
      assert.equal([routes, error.code], [["plan"], "QUOTA_ERROR"]);
    }
  }),
);

test(
  "an option that the remembered route lacks is refused, not dropped",
  inWorld(async (world) => {
    const search = await account(world, { plan: "1113" });
    await search();
    const { routes, error } = await search("--location", "us");
    assert.equal([routes, error.code], [["plan"], "UNSUPPORTED_OPTION"]);
  }),
);

test.run();
