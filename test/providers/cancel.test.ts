import { test } from "uvu";
import * as assert from "uvu/assert";
import { inWorld } from "../support/world.js";

const accepted = { body: { id: "job-1", run_id: "job-1", status: "queued" } };

async function cancelled(world, id, command, refusal?) {
  world.instance.resolve = async () => ["203.0.113.1"];
  const server = await world.provider(id, (_, n) => (n > 0 && refusal) || accepted);
  await world.ok("--provider", id, ...command, "--detach");
  const { job } = await world.ok("jobs", "cancel", "job-1");
  return { status: job.status, sent: server.requests.slice(1).map(({ method, path }) => `${method} ${path}`) };
}

for (const [id, command, status, sent] of [
  ["exa", ["research", "why"], "cancelled", ["POST /agent/runs/job-1/cancel"]],
  ["perplexity", ["research", "why"], "cancelled", ["POST /v1/agent/job-1/cancel"]],
  ["firecrawl", ["crawl", "https://example.com/"], "cancelled", ["DELETE /v2/crawl/job-1"]],
  ["parallel", ["research", "why"], "forgotten", []],
]) {
  test(
    `a job at ${id} is ${status}`,
    inWorld(async (world) => {
      assert.equal(await cancelled(world, id, command), { status, sent });
    }),
  );
}

test(
  "a Perplexity run that has already ended needs no stopping",
  inWorld(async (world) => {
    const over = { status: 400, body: { error: { type: "invalid_request" } } };
    assert.is((await cancelled(world, "perplexity", ["research", "why"], over)).status, "cancelled");
  }),
);

test.run();
