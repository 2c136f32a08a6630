import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fc from "fast-check";
import { Check } from "typebox/schema";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HELP } from "../../generated/help.js";
import { VERSION } from "../../generated/ids.js";
import { ScoutlineError } from "../../src/core/errors.js";
import { parseCommandLine } from "../../src/surfaces/cli/parse.js";
import { jsonPieces } from "../../src/surfaces/cli/render.js";
import { extracted, hits, inWorld } from "../support/world.js";

const url = "https://example.com/";
const SEED = { seed: 6, numRuns: 1500 };

async function parsed(line) {
  const { input, globals } = await parseCommandLine(Array.isArray(line) ? line : line.split(" "));
  return JSON.parse(JSON.stringify({ ...input, ...globals }));
}

test("text stays text, and a flag may stand anywhere", async () => {
  for (const [line, wanted] of [
    ["search 007", { query: "007" }],
    ["search --merge 007 1e3 true", { merge: true, query: "007 1e3 true" }],
    ["--raw search x", { query: "x", raw: true }],
    ["--no-cache --count 5 search x", { noCache: true, count: 5, query: "x" }],
    ["search x --count=1 --count 2 -Ojson -O refs", { count: 2, query: "x", outputFormat: "refs" }],
    ["search x --domain=-a=b --count -1", { domain: "-a=b", count: -1, query: "x" }],
    ["search -- --help -v --", { query: "--help -v --" }],
    ["search search help", { query: "search help" }],
    ["batch -", { manifest: "-" }],
    ["repo --provider zai search a/b q r", { subcommand: "search", repository: "a/b", query: "q r", provider: "zai" }],
    ["repo --depth 2 tree a/b", { subcommand: "tree", depth: 2, repository: "a/b" }],
    ["repo brief a/b --focus readme --focus files", { subcommand: "brief", focus: "readme,files", repository: "a/b" }],
  ]) {
    assert.equal(await parsed(line), wanted, line);
  }
});

test(
  "a bad line is refused with its cause, and nothing is sent",
  inWorld(async (world) => {
    const { requests } = await world.provider("tavily", () => hits(url));
    for (const [line, message] of [
      ["serach x", "Did you mean search?"],
      ["help serach", "Did you mean search?"],
      ["constructor", "Unknown command"],
      ["--raw", "No command"],
      ["repo", "needs a subcommand"],
      ["repo raed a/b c", "Did you mean read?"],
      ["search", "search needs QUERY"],
      [`read ${url} extra`, "Unexpected argument"],
      ["search x --cuont 5", "Did you mean --count?"],
      ["search x --constructor", "Unknown flag"],
      ["search x -v", "Unknown flag"],
      ["search -https", "Put -- before text"],
      ["search x --count", "--count needs a value"],
      ["search x --domain --merge", "--domain needs a value"],
      ["search x --merge=false", "takes no value"],
      ["search x --count 1e3", "--count must be a whole number"],
      ["search x --count=", "--count must be a whole number"],
      ["search x --count -1", "0 or more"],
      ["search x -O yaml", "--output-format must be data"],
      ["search x --provider nobody", "--provider must be one of"],
      ["--domain research search x", "Put the command first"],
      ["completions csh", "bash, zsh or fish"],
      ["schema raed", "Did you mean read?"],
    ]) {
      const { error, help } = await world.fails("VALIDATION_ERROR", ...line.split(" "));
      assert.match(`${error} ${help}`, message, line);
    }
    assert.is(requests.length, 0);
  }),
);

test("whatever the words are, parsing neither prints nor exits, and operands arrive as typed", async () => {
  const odd = [
    "",
    " ",
    "-",
    "--",
    "-h",
    "--help",
    "--version",
    "007",
    "__all__",
    "__default__",
    "__proto__",
    "constructor",
  ];
  const word = fc.oneof(
    fc.constantFrom(...odd, "repo", "read", "search", "config", "get", "--count", "-O"),
    fc.string(),
  );
  const real = { exit: process.exit, log: console.log, error: console.error };
  process.exit = console.log = console.error = () => assert.unreachable("sade acted by itself");
  try {
    const anyLine = (words) =>
      parseCommandLine(words).then(
        () => true,
        (error) => error instanceof ScoutlineError,
      );
    await fc.assert(fc.asyncProperty(fc.array(word, { maxLength: 6 }), anyLine), SEED);
    const asTyped = async (first, rest) => {
      assert.equal(await parsed(["search", "--", first, ...rest]), { query: [first, ...rest].join(" ") });
      const { source, prompt } = await parsed(["vision", "chart", "--", first, ...rest.slice(0, 1)]);
      assert.equal([source, prompt], [first, rest[0]]);
    };
    await fc.assert(fc.asyncProperty(word, fc.array(word, { maxLength: 3 }), asTyped), SEED);
  } finally {
    process.exit = real.exit;
    Object.assign(console, { log: real.log, error: real.error });
  }
});

test(
  "every command has help, unwrapped in any mode",
  inWorld(async (world) => {
    for (const [topic, text] of Object.entries(HELP)) {
      const words = topic.split(" ").filter(Boolean);
      assert.is(await world.ok(...words, "-h", "-O", "json"), text, topic);
      assert.is(await world.ok("help", ...words), text, topic);
    }
    assert.equal([await world.ok(), await world.ok("--raw", "-v")], [HELP[""], `${VERSION}\n`]);
  }),
);

test(
  "modes, their precedence, and meta",
  inWorld(async (world) => {
    await world.provider("tavily", () => hits(url));
    const output = async (...flags) => (await world.cli("search", "x", ...flags)).stdout;
    const fresh = JSON.parse(await output("-O", "json"));
    assert.equal(
      [Object.keys(fresh), fresh.meta],
      [["success", "data", "timestamp", "meta"], { provider: "tavily", cached: false }],
    );
    const pretty = await output("-O", "pretty");
    assert.match(pretty, /^\{\n {2}"success": true.*"cached": true,\n +"ageMs": \d+/s);
    const data = `${JSON.stringify(fresh.data)}\n`;
    assert.is(await output(), data);
    assert.is(await output("-O", "compact", "--pretty-output", "--fields", "rank"), `Title of ${url} — ${url}\n`);
    assert.match(await output("--pretty-output", "--raw"), "\x1b[1m");
    world.env.ZAI_OUTPUT_MODE = "refs";
    assert.equal([await output(), await output("--raw")], [`[1] Title of ${url} — ${url}\n`, data]);
    Object.assign(world, { columns: 80 }).env = { ...world.env, ZAI_OUTPUT_MODE: "junk", NO_COLOR: "" };
    assert.match(await output(), /^ 1\. Title of/);
  }),
);

test(
  "a text mode drops control sequences and says where a slice goes on",
  inWorld(async (world) => {
    await world.provider(
      "tavily",
      extracted(`\x1b]0;title\x07Plain \x1b[31mwords.\n\n${"More words here. ".repeat(50)}`),
    );
    const { stdout, stderr } = await world.cli("read", url, "-O", "markdown", "--max-tokens", "20");
    assert.match(stdout, /^Plain words\./);
    assert.is(
      stderr,
      `More remains: run again with --offset ${(await world.ok("read", url, "--max-tokens", "20")).nextOffset}.\n`,
    );
  }),
);

test(
  "an error ends stderr as an envelope in every mode, with its exit status",
  inWorld(async (world) => {
    world.env.SCOUTLINE_KEYLESS = "false";
    const { status, stdout, error } = await world.cli("search", "x", "-O", "markdown");
    assert.equal([status, stdout, Object.keys(error)], [3, "", ["success", "error", "code", "help"]]);
    const pretty = await world.cli("search", "-O", "pretty", "--wrong");
    assert.equal([pretty.status, JSON.parse(pretty.stderr).statusCode, pretty.stderr[1]], [1, 400, "\n"]);
    Object.assign(world, { columns: 80 }).env.NO_COLOR = "1";
    assert.match((await world.cli("search")).stderr, /^✗ search needs QUERY\n {2}Usage.*\n\{"success":false.*\}\n$/);
  }),
);

test(
  "a large result reaches a pipe whole, and a closed pipe ends quietly",
  inWorld(async (world) => {
    const page = "A line of the page.\n".repeat(100_000);
    await world.provider("tavily", extracted(page));
    assert.is((await world.spawn("read", url).done).data.content.length, page.length);
    const child = world.spawn("read", url);
    child.done.catch(() => {});
    child.stdout.destroy();
    assert.equal(await once(child, "exit"), [0, null]);
  }),
);

test(
  "a signal ends a command that is waiting for standard input",
  inWorld(async (world) => {
    const child = world.spawn("batch", "-");
    // More than a pipe holds, so the write ends only once the command is reading.
    child.stdin.write(" ".repeat(2 ** 21), () => child.kill("SIGTERM"));
    const { status, error } = await child.done;
    assert.equal([status, error.code], [130, "CANCELLED"]);
  }),
);

test("JSON in pieces is the same JSON", () => {
  const same = (value) => [...jsonPieces([value, { gone: undefined }])].join("") === JSON.stringify([value, {}]);
  fc.assert(fc.property(fc.jsonValue(), same), SEED);
});

test(
  "bash completes commands, subcommands, flags and values",
  inWorld(async (world) => {
    const script = await world.ok("completions", "bash", "-O", "json");
    for (const [line, wanted] of [
      ["se", "search"],
      ["--provider zai repo ''", "search read tree brief"],
      ["repo tree a/b --de", "--depth"],
      ["search read --rec", "--recency"],
      ["search x --topic ''", "general news finance"],
      ["search x --topic = n", "news"],
      ["read -O m", "markdown"],
      ["--provider tav", "tavily"],
      ["vision analyze ''", ""],
    ]) {
      const input = `${script}\nCOMP_WORDS=(scoutline ${line}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _scoutline; echo \${COMPREPLY[*]}`;
      assert.is(execFileSync("bash", { input, encoding: "utf8" }).trim(), wanted, line);
    }
  }),
);

test(
  "the printed schemas accept what the commands do, and refuse what they refuse",
  inWorld(async (world) => {
    await world.provider("tavily", () => hits(url));
    const { input, output } = await world.ok("schema", "search");
    assert.equal(
      [Check(input, { query: "x" }), Check(input, {}), Check(output, await world.ok("search", "x"))],
      [true, false, true],
    );
    assert.equal((await world.ok("schema", "repo"))["repo read"], await world.ok("schema", "repo", "read"));
    assert.not.match(JSON.stringify(await world.ok("schema")), /"(placeholder|expects|aliases|repeated|local)":/);
    const manifest = await world.ok("schema", "manifest");
    const accepts = (command, input) =>
      Check(manifest, { schemaVersion: 1, operations: [{ name: "a", command, input }] });
    assert.ok(accepts("repo", { subcommand: "tree", repository: "a/b" }));
    assert.not(accepts("repo", { repository: "a/b" }) || accepts("search", { url }) || accepts("config", {}));
  }),
);

test.run();
