import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { awaitDelivery } from "../../src/core/delivery.js";
import { invoke } from "../../src/operations/invoke.js";
import { inWorld, keyOf } from "../support/world.js";
import { exaResearch, REPORT, tavilyResearch, until } from "./vendors.js";

const ids = async (world, ...flags) => (await world.ok("jobs", "list", ...flags)).jobs.map(({ id }) => id);
const sha = (text) => createHash("sha256").update(text).digest("hex");

test(
  "a timeout keeps the job, and a rerun attaches though another provider now comes first",
  inWorld(async (world) => {
    const exa = await exaResearch(world);
    exa.status = "running";
    await world.fails("TIMEOUT_ERROR", "research", "q", "--timeout", "60");
    assert.ok(world.sleeps[0] <= 2000 && world.sleeps[4] > world.sleeps[0], "polls start soon and back off");
    const tavily = await tavilyResearch(world);
    assert.is((await world.ok("research", "q", "--dry-run")).attachesTo, "run-1");
    exa.status = "completed";
    assert.match((await world.ok("research", "q")).report, "From Exa.");
    const again = await world.cli("research", "q");
    assert.equal([again.stderr, exa.runs.length, tavily.creates.length, await ids(world)], ["", 1, 0, []]);
    const { days } = JSON.parse(readFileSync(join(world.home, ".scoutline/usage.json"), "utf8"));
    assert.is(
      Object.values(days).reduce((sum, day) => sum + day.exa.research.attempts, 0),
      2,
    );
    assert.is((await world.ok("--provider", "tavily", "research", "q")).report, REPORT);
  }),
);

test(
  "a refusal and a reported failure fall back; a 5xx does not until the job is cancelled",
  inWorld(async (world) => {
    const [tavily, exa] = [await tavilyResearch(world), await exaResearch(world)];
    const pinned = ["--provider", "tavily", "research"];
    tavily.onCreate = () => ({ status: 432, body: {} });
    await world.ok(...pinned, "refused");
    tavily.onCreate = undefined;
    tavily.onPoll = () => ({ body: { status: "failed" } });
    await world.ok(...pinned, "failed");
    tavily.onPoll = undefined;
    tavily.onCreate = () => ({ status: 502, body: {} });
    assert.match((await world.fails("API_ERROR", ...pinned, "lost")).error, "may have been billed");
    tavily.onCreate = undefined;
    const { help } = await world.fails("API_ERROR", "research", "lost", "--no-cache");
    assert.equal([tavily.creates.length, exa.runs.length], [3, 2]);
    assert.is((await world.ok("jobs", "list")).jobs[0].status, "unknown");
    await world.ok(.../`scoutline (.*?)`/.exec(help)[1].split(" "));
    assert.is((await world.ok(...pinned, "lost")).report, REPORT);
  }),
);

test(
  "a pinned rerun attaches to the job that its fallback bought",
  inWorld(async (world) => {
    const [tavily, exa] = [await tavilyResearch(world), await exaResearch(world)];
    tavily.onCreate = () => ({ status: 429, body: {} });
    await world.ok("--provider", "tavily", "research", "q", "--detach");
    tavily.onCreate = undefined;
    await world.ok("--provider", "tavily", "research", "q");
    assert.equal([tavily.creates.length, exa.runs.length], [1, 1]);
  }),
);

test(
  "a job whose create reply was lost is found in the provider's list",
  inWorld(async (world) => {
    const exa = await exaResearch(world);
    exa.dropsReply = true;
    assert.match((await world.ok("research", "q")).report, "From Exa.");
    assert.is(exa.runs.length, 1);
  }),
);

test(
  "neither a 404 while polling nor an empty report buys another job",
  inWorld(async (world) => {
    const [tavily, exa] = [await tavilyResearch(world), await exaResearch(world)];
    tavily.onPoll = () => ({ status: 404, body: {} });
    for (const _ of [1, 2]) assert.match((await world.fails("API_ERROR", "research", "q")).help, "jobs cancel job-1");
    tavily.onPoll = () => ({ body: { status: "completed", content: "" } });
    assert.match((await world.fails("API_ERROR", "research", "q")).error, "empty report");
    tavily.onPoll = undefined;
    assert.is((await world.ok("research", "q")).report, REPORT);
    assert.equal([tavily.creates.length, exa.runs.length], [1, 0]);
  }),
);

test(
  "cancelling stops a waiting command, which buys no other job",
  inWorld(async (world) => {
    const [tavily, exa] = [await tavilyResearch(world), await exaResearch(world)];
    exa.status = "running";
    await world.ok("--provider", "exa", "research", "q", "--detach");
    const waiting = world.fails("CANCELLED", "research", "q", "--timeout", "100000");
    await until(() => world.sleeps.length > 0);
    assert.is((await world.ok("jobs", "cancel", "run-1")).job.status, "cancelled");
    await waiting;
    assert.equal([tavily.creates.length, await ids(world)], [0, []]);
  }),
);

for (const [name, env, noCache] of [
  ["--no-cache", {}, true],
  ["the cache off", { SCOUTLINE_CACHE: "0" }, false],
]) {
  test(
    `with ${name}, a result is kept until it is printed, and by its id after that`,
    inWorld(async (world) => {
      const tavily = await tavilyResearch(world);
      Object.assign(world.env, env);
      const killedBeforePrinting = world.context();
      awaitDelivery(killedBeforePrinting);
      await invoke("research", { query: "q", noCache }, killedBeforePrinting);
      const flags = noCache ? ["--no-cache"] : [];
      assert.is((await world.ok("research", "q", ...flags)).report, REPORT);
      assert.is((await world.ok("jobs", "resume", "job-1")).report, REPORT);
      assert.equal([tavily.creates.length, tavily.polls, await ids(world, "--all")], [1, 1, ["job-1"]]);
      await world.ok("research", "q", ...flags);
      assert.is(tavily.creates.length, 2);
    }),
  );
}

test(
  "a result too large for the cache is not bought again, and no file holds the key",
  inWorld(async (world) => {
    world.env.SCOUTLINE_CACHE_SIZE_MB = "0.01";
    const tavily = await tavilyResearch(world, `${keyOf("tavily")} ${"long ".repeat(1000)}`);
    for (const _ of [1, 2]) await world.ok("research", `about ${keyOf("tavily")}`);
    assert.is(tavily.creates.length, 1);
    const files = readdirSync(world.home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8")).join();
    assert.match(stored, "long long");
    assert.not.match(stored, keyOf("tavily"));
  }),
);

test(
  "with no folder for job files it warns and goes on, but refuses to detach",
  inWorld(async (world) => {
    const tavily = await tavilyResearch(world);
    world.env.SCOUTLINE_CACHE_DIR = world.file("not-a-folder", "");
    await world.fails("FILE_ERROR", "research", "q", "--detach");
    tavily.running = true;
    const { stderr, error } = await world.cli("research", "q");
    assert.match(stderr, "cannot be recorded");
    tavily.running = false;
    assert.is((await world.ok(.../`scoutline (.*?)`/.exec(error.help)[1].split(" "))).report, REPORT);
    assert.is(tavily.creates.length, 1);
  }),
);

test(
  "a job file of 0.18 is listed, attached to and resumed",
  inWorld(async (world) => {
    const tavily = await tavilyResearch(world);
    for (const [requestId, request] of [
      ["old-1", '{"query":"a"}'],
      ["old-2", '{"model":"auto","query":"b"}'],
      ["old-3", '{"query":"c"}'],
    ]) {
      const identityHash = sha(
        `{"provider":"tavily","capability":"research","credentialFingerprint":"${sha(keyOf("tavily"))}","request":${request}}`,
      );
      const saved = { requestId, identityHash, createdAt: "2026-12-01T00:00:00.000Z", status: "in_progress" };
      world.file(`.scoutline/research/${identityHash}.json`, JSON.stringify(saved));
    }
    world.file(`.scoutline/research/${sha("corrupt")}.json`, "{");
    assert.equal((await ids(world)).sort(), ["old-1", "old-2", "old-3"]);
    await world.ok("research", "a");
    await world.ok("research", "b");
    assert.is((await world.ok("jobs", "resume", "old-3")).report, REPORT);
    assert.equal([tavily.creates.length, await ids(world)], [0, []]);
  }),
);

test(
  "--detach picks a provider that can resume, and --dry-run sends nothing",
  inWorld(async (world) => {
    const jina = await world.provider("jina", () => undefined);
    await world.fails("UNSUPPORTED_OPTION", "research", "q", "--detach");
    await world.provider("linkup", () => ({ body: { id: "task", status: "pending" } }));
    const { provider, tier, resumable } = await world.ok("research", "q", "--dry-run", "--model", "pro");
    assert.equal([provider, tier, resumable], ["jina", "high", false]);
    assert.is((await world.ok("research", "q", "--detach")).job.provider, "linkup");
    assert.is(jina.requests.length, 0);
  }),
);

test(
  "a handle to a cached result can be resumed",
  inWorld(async (world) => {
    const tavily = await tavilyResearch(world);
    await world.ok("research", "q");
    const { job } = await world.ok("research", "q", "--detach");
    assert.is((await world.ok("jobs", "resume", job.id)).report, REPORT);
    assert.equal([job.status, tavily.creates.length], ["completed", 1]);
  }),
);

test(
  "Ctrl-C during the create call still saves the id, and prints a command that a shell reads back",
  inWorld(async (world) => {
    const tavily = await tavilyResearch(world);
    const query = `-it's "$(echo no)" \`x\` !!`;
    tavily.onCreate = () => world.interrupt();
    const { status, stderr } = await world.cli("research", "--model", "mini", "--", query);
    assert.equal([status, await ids(world)], [130, ["job-1"]]);
    const command = /^scoutline (.*)$/m.exec(stderr)[1];
    const words = execFileSync("sh", ["-c", `printf '%s\\n' ${command}`], { encoding: "utf8" })
      .trimEnd()
      .split("\n");
    assert.is((await world.ok(...words)).query, query);
    assert.is(tavily.creates.length, 1);
  }),
);

for (const signal of ["SIGINT", "SIGKILL"]) {
  test(
    `a process that gets ${signal} is resumed`,
    inWorld(async (world) => {
      const tavily = await tavilyResearch(world);
      tavily.running = true;
      const child = world.spawn("research", "q");
      await until(() => tavily.polls > 0);
      child.kill(signal);
      assert.is((await child.done).status, signal === "SIGINT" ? 130 : null);
      tavily.running = false;
      assert.is((await world.spawn("research", "q").done).data.report, REPORT);
      assert.is(tavily.creates.length, 1);
    }),
  );
}

test(
  "a process killed while it prints loses nothing",
  inWorld(async (world) => {
    const report = "word ".repeat(1_000_000);
    const tavily = await tavilyResearch(world, report);
    const child = world.spawn("research", "q", "--no-cache");
    child.stdout.once("data", () => child.kill("SIGKILL"));
    await child.done;
    assert.ok((await world.ok("research", "q", "--no-cache")).report === report);
    assert.is(tavily.creates.length, 1);
  }),
);

test(
  "twin processes share one job",
  inWorld(async (world) => {
    const tavily = await tavilyResearch(world);
    const twins = [1, 2, 3].map(() => world.spawn("research", "q").done);
    for (const { data, stderr } of await Promise.all(twins)) assert.is(data?.report, REPORT, stderr);
    assert.is(tavily.creates.length, 1);
  }),
);

test(
  "twins share a crawl that is one request, with no cache",
  inWorld(async (world) => {
    world.instance = { resolve: async () => ["203.0.113.1"] };
    const tavily = await world.provider("tavily", async () => {
      await until(() => world.sleeps.length > 2);
      return { body: { results: [{ url: "https://example.com/", raw_content: "Home" }] } };
    });
    await Promise.all([1, 2, 3].map(() => world.ok("crawl", "https://example.com/", "--no-cache")));
    assert.is(tavily.requests.length, 1);
  }),
);

test.run();
