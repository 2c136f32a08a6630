import { test } from "uvu";
import * as assert from "uvu/assert";
import { inWorld } from "../support/world.js";

test(
  "a setting that Parallel ignored is reported",
  inWorld(async (world) => {
    await world.provider("parallel", () => ({
      body: { results: [{ url: "https://example.com/" }], warnings: [{ message: "Location cn\nis not supported." }] },
    }));
    const { stderr } = await world.cli("search", "salt", "--location", "cn");
    assert.is(stderr, "Parallel AI: Location cn is not supported.\n");
  }),
);

test(
  "a 404 for a run buys no other, however often the command is repeated",
  inWorld(async (world) => {
    const server = await world.provider("parallel", ({ method }) =>
      method === "POST" ? { status: 202, body: { run_id: "trun_1", status: "queued" } } : { status: 404 },
    );
    await world.fails("API_ERROR", "research", "why salt");
    await world.fails("API_ERROR", "research", "why salt");
    assert.is(server.requests.filter(({ method }) => method === "POST").length, 1);
  }),
);

test.run();
