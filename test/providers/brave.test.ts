import { test } from "uvu";
import * as assert from "uvu/assert";
import { inWorld } from "../support/world.js";

test(
  "an ordinary search tells the quota, so that asking for it costs nothing",
  inWorld(async (world) => {
    const server = await world.provider("brave", () => ({
      headers: { "x-ratelimit-policy": "1;w=1, 100;w=86400", "x-ratelimit-remaining": "0, 40" },
      body: { web: { results: [{ url: "https://example.com/" }] } },
    }));
    await world.spawn("search", "kites").done;
    const [{ name, current }] = (await world.ok("--provider", "brave", "quota")).providers[0].categories;
    assert.equal([name, current.remaining, server.requests.length], ["daily", 40, 1]);
  }),
);

test.run();
