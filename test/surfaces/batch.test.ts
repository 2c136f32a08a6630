import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { extracted, hits, inWorld, keyOf } from "../support/world.js";

const search = (query, more = {}) => ({ command: "search", input: { query }, ...more });
const manifestOf = (rows) =>
  JSON.stringify({ schemaVersion: 1, operations: rows.map((row, index) => ({ name: `op${index}`, ...row })) });
const manifest = (world, rows) => world.file("manifest.json", manifestOf(rows));
const column = (summary, field) => summary.results.map((result) => result[field]);
const found = () => hits("https://a.example/");
const twoProviders = async (world, tavily = found) => [
  await world.provider("tavily", tavily),
  await world.provider("exa", found),
];

test(
  "operations take turns among the keyed providers, and a pinned one takes no turn",
  inWorld(async (world) => {
    await twoProviders(world);
    world.env.SCOUTLINE_PROVIDER = "exa";
    const rows = [search("a"), search("b", { provider: "tavily" }), search("c"), search("d")];
    const summary = await world.ok("batch", manifest(world, rows));
    assert.equal(column(summary, "resolvedProvider"), ["tavily", "tavily", "exa", "tavily"]);
    assert.equal(column(summary, "servedBy"), ["tavily", "tavily", "exa", "tavily"]);
    assert.equal(Object.keys(summary), [
      "schemaVersion",
      "total",
      "ok",
      "failed",
      "durationMs",
      "concurrency",
      "results",
    ]);
    const pinned = await world.ok("batch", manifest(world, rows), "--provider", "exa");
    assert.equal(column(pinned, "servedBy"), ["exa", "tavily", "exa", "exa"]);
  }),
);

test(
  "after a fallback the result names both providers, and keeps its notices to itself",
  inWorld(async (world) => {
    await twoProviders(world, () => ({ status: 401, body: {} }));
    const { data, stderr } = await world.cli("batch", manifest(world, [search("a")]));
    assert.equal([data.results[0].resolvedProvider, data.results[0].servedBy, stderr], ["tavily", "exa", ""]);
    assert.match(data.results[0].stderr, "AUTH_ERROR");
  }),
);

test(
  "a provider that refuses an option is passed over",
  inWorld(async (world) => {
    await twoProviders(world);
    world.env.BRAVE_SEARCH_API_KEY = keyOf("brave");
    const rows = ["a", "b"].map((query) => ({ command: "search", input: { query, type: "video" } }));
    assert.equal(column(await world.ok("batch", manifest(world, rows), "--dry-run"), "resolvedProvider"), [
      "brave",
      "brave",
    ]);
  }),
);

test(
  "with no key, reads go to local and only searches spread over the free tiers",
  inWorld(async (world) => {
    const reads = ["a", "b"].map((path) => ({ command: "read", input: { url: `https://example.com/${path}` } }));
    const path = manifest(world, [search("a"), search("b"), ...reads]);
    assert.equal(column(await world.ok("batch", path, "--dry-run"), "resolvedProvider"), [
      "tavily",
      "exa",
      "local",
      "local",
    ]);
    world.env.SCOUTLINE_KEYLESS = "false";
    assert.match(
      (await world.fails("VALIDATION_ERROR", "batch", path)).error,
      /"op0".*No provider is set up for search/,
    );
  }),
);

test(
  "identical operations are billed once, even with the cache off",
  inWorld(async (world) => {
    const servers = await twoProviders(world);
    const row = { command: "search", input: { query: "a", noCache: true } };
    const spelledOut = { command: "search", input: { noCache: true, topic: "general", query: "a" } };
    const summary = await world.ok("batch", manifest(world, [row, spelledOut, row]), "--concurrency", "1");
    assert.equal([summary.ok, servers.flatMap(({ requests }) => requests).length], [3, 1]);
  }),
);

test(
  "two cuts of one page come from one provider's one answer",
  inWorld(async (world) => {
    const servers = await twoProviders(world, extracted("A page with enough words in it to be cut."));
    const rows = [10, 20].map((maxChars) => ({ command: "read", input: { url: "https://example.com/", maxChars } }));
    assert.is((await world.ok("batch", manifest(world, rows))).ok, 2);
    assert.equal(
      servers.map(({ requests }) => requests.length),
      [1, 0],
    );
  }),
);

test(
  "no more operations run at once than --concurrency allows",
  inWorld(async (world) => {
    const waiting = [];
    let most = 0;
    await world.provider("tavily", async () => {
      await new Promise((release) => {
        most = Math.max(most, waiting.push(release));
        if (waiting.length === 3) setTimeout(() => waiting.splice(0).map((open) => open()), 30);
      });
      return found();
    });
    await world.ok(
      "batch",
      manifest(
        world,
        [..."abcdef"].map((query) => search(query)),
      ),
      "--concurrency",
      "3",
    );
    assert.is(most, 3);
    await world.fails("VALIDATION_ERROR", "batch", "manifest.json", "--concurrency", "33");
  }),
);

test(
  "a bad manifest names the operation and the field, and nothing runs",
  inWorld(async (world) => {
    const { requests } = await world.provider("tavily", found);
    const output = join(world.home, "taken.json");
    for (const [row, message] of [
      [{ command: "search", input: { query: "q", count: "3" } }, "input.count must be a whole number"],
      [{ command: "search", input: { query: "q", cuont: 3 } }, 'no field "cuont"'],
      [{ command: "search", input: {} }, "needs input.query"],
      [{ command: "search", input: { query: "q", contextStdin: true } }, "standard input"],
      [{ command: "search" }, "needs input"],
      [{ command: "config", input: {} }, "command must be search"],
      [{ command: "constructor", input: {} }, "command must be search"],
      [{ command: "vision", input: { subcommand: "batch", files: "*" } }, "input.subcommand must be analyze"],
      [search("q", { provider: "nobody" }), "provider must be one of"],
      [search("q", { provider: "local" }), "does not offer search"],
      [search("q", { extra: 1 }), 'no field "extra"'],
      [search("q", { name: "op0" }), "same name"],
      [search("q", { name: "a b" }), "name must be 1 to 64"],
      [search("q", { output: `${world.home}/./taken.json` }), 'also the output of "op0"'],
      [search("q", { output: join(world.home, "no/such.json") }), "folder that does not exist"],
      [search("q", { output: world.home }), "not a regular file"],
      [search("q", { output: join(world.home, "manifest.json") }), "the manifest itself"],
    ]) {
      const { error } = await world.fails("VALIDATION_ERROR", "batch", manifest(world, [search("a", { output }), row]));
      assert.match(error, /^operations\[1\] \("/);
      assert.match(error, message);
    }
    for (const [text, message] of [
      ["[]", "must be a JSON object"],
      ['{"schemaVersion": 2, "operations": [{}]}', "schemaVersion must be 1"],
      ['{"schemaVersion": 1,\n"operations": [],}', "line 2"],
      ['{"schemaVersion": 1, "operations": [null]}', "operations[0]"],
      [manifestOf([]), "1 to 10,000"],
      [manifestOf(Array(10_001).fill(search("a"))), "1 to 10,000"],
      [" ".repeat(2 ** 24 + 1), "16 MiB"],
    ]) {
      assert.match((await world.fails("VALIDATION_ERROR", "batch", world.file("bad.json", text))).error, message);
    }
    await world.fails("VALIDATION_ERROR", "batch", join(world.home, "missing.json"));
    await world.fails("VALIDATION_ERROR", "batch", manifest(world, [search("a")]), "--provider", "all");
    assert.is(requests.length, 0);
  }),
);

test(
  "a manifest may be UTF-16, come on stdin, and hold text that starts with a dash",
  inWorld(async (world) => {
    const { requests } = await world.provider("tavily", found);
    await world.ok(
      "batch",
      world.file("wide.json", Buffer.from(`\uFEFF${manifestOf([search("café")])}\r\n`, "utf16le")),
    );
    world.stdin = manifestOf([search("--help")]);
    await world.ok("batch", "-");
    assert.equal(
      requests.map(({ json }) => json.query),
      ["café", "--help"],
    );
  }),
);

test(
  "a dry run of 10,000 operations says who is ready, and sends and writes nothing",
  inWorld(async (world) => {
    const { requests } = await world.provider("tavily", found);
    const output = join(world.home, "out.json");
    const rest = Array.from({ length: 9998 }, (_, index) => search(`query ${index}`));
    const rows = [search("a", { output }), search("b", { provider: "brave" }), ...rest];
    const { status, data } = await world.cli("batch", manifest(world, rows), "--dry-run");
    assert.equal(column(data, "reason").slice(0, 2), ["ready", "provider not configured"]);
    assert.equal([status, data.dryRun, data.ok, requests.length, existsSync(output)], [1, true, 9999, 0, false]);
  }),
);

test(
  "--fail-fast starts nothing after a failure",
  inWorld(async (world) => {
    const { requests } = await world.provider("tavily", ({ json }) =>
      json.query === "b" ? { status: 401, body: {} } : found(),
    );
    const path = manifest(world, [search("a"), search("b"), search("c")]);
    const { status, data } = await world.cli("batch", path, "--fail-fast", "--concurrency", "1");
    assert.equal([status, data.failFast, column(data, "ok"), requests.length], [1, true, [true, false, false], 2]);
    assert.is(JSON.parse(data.results[1].stderr).code, "AUTH_ERROR");
    assert.is(data.results[2].stderr, "not run (--fail-fast)");
    assert.equal(column((await world.cli("batch", path)).data, "ok"), [true, false, true]);
  }),
);

test(
  "an output is an ordinary file; an existing one keeps its permissions and its link",
  inWorld(async (world) => {
    await world.provider("tavily", ({ json }) => (json.query === "bad" ? { status: 401, body: {} } : found()));
    const [fresh, link] = ["fresh.json", "link.json"].map((name) => join(world.home, "out", name));
    const [own, kept] = ["own.json", "kept.json"].map((name) => world.file(`out/${name}`, "before"));
    chmodSync(own, 0o600);
    symlinkSync(own, link);
    const rows = [search("a", { output: fresh }), search("a", { output: link }), search("bad", { output: kept })];
    const { data } = await world.cli("batch", manifest(world, rows));
    const { stdout } = data.results[0];
    assert.equal(
      [fresh, own, kept].map((path) => readFileSync(path, "utf8")),
      [stdout, stdout, "before"],
    );
    assert.equal([statSync(fresh).mode, statSync(own).mode & 0o777], [statSync(kept).mode, 0o600]);
    assert.ok(lstatSync(link).isSymbolicLink());
    assert.is(readdirSync(join(world.home, "out")).length, 4);
  }),
);

test(
  "Ctrl-C still reports what had finished",
  inWorld(async (world) => {
    await world.provider("tavily", ({ json }) => (json.query === "a" ? found() : () => child.kill("SIGINT")));
    const child = world.spawn("batch", manifest(world, [search("a"), search("b"), search("c")]), "--concurrency", "1");
    const { status, data } = await child.done;
    assert.equal([status, data.interrupted, column(data, "exitCode")], [130, true, [0, 130, 1]]);
    assert.is(JSON.parse(data.results[0].stdout)[0].url, "https://a.example/");
    assert.is(data.results[2].stderr, "not run (interrupted)");
  }),
);

test(
  "a terminal gets a line for each operation",
  inWorld(async (world) => {
    await world.provider("tavily", ({ json }) => (json.query === "b" ? { status: 401, body: {} } : found()));
    Object.assign(world, { columns: 100 }).env.NO_COLOR = "1";
    const { stdout } = await world.cli("batch", manifest(world, [search("a"), search("b")]));
    assert.match(
      stdout,
      /^✓ op0 {2}search {2}tavily .*\n✗ op1 {2}search {2}tavily {2}AUTH_ERROR: .*\n\n1 succeeded, 1 failed/,
    );
  }),
);

test(
  "a private page is assigned to local, so it is read even with no fallback",
  inWorld(async (world) => {
    const { requests } = await world.provider("tavily", found);
    const { url } = await world.serve(() => ({ body: "<p>The team's own wiki, in one sentence.</p>" }));
    const summary = await world.ok("batch", manifest(world, [{ command: "read", input: { url } }]), "--no-fallback");
    assert.equal([column(summary, "resolvedProvider"), requests.length], [["local"], 0]);
  }),
);

test.run();
