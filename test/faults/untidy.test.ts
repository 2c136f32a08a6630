// Addresses and notes as people type them, and text that is made to slow a regular expression down.
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { pageProblem } from "../../src/core/page-problem.js";
import { carriesSecret } from "../../src/core/private-url.js";
import { maskDiagnostic } from "../../src/core/redact.js";
import { plainSnippet } from "../../src/core/snippet.js";
import { stripControls } from "../../src/core/text.js";
import { mendedUrl, parseUrl } from "../../src/core/url.js";
import { readNotes } from "../../src/operations/notes.js";
import { stored } from "../support/stored.js";
import { inWorld } from "../support/world.js";
import { standIns } from "../surfaces/stand-ins.js";

const PICTURE = readFileSync("conformance/pictures/chart.png");

test(
  "a URL with spaces, another script or a capital scheme is fetched, and one with no scheme is shown its fix",
  inWorld(async (world) => {
    await standIns(world);
    const site = await world.serve(({ path }) => {
      if (path === "/a%20b/%E6%BD%AE") return { body: "<p>High water is at noon." };
      if (path === "/a%20b/%E6%BD%AE.png") return { body: PICTURE };
    });
    const bare = `${new URL(site.url).host}/a b/潮`;
    for (const [words, ending] of [
      [["read"], ""],
      [["crawl"], ""],
      [["map"], ""],
      [["vision", "analyze"], ".png"],
    ]) {
      assert.match(
        JSON.stringify(await world.ok(...words, ` HTTP://${bare}${ending}\n`)),
        /High water|%E6%BD%AE|harbour/,
      );
      const { error } = await world.cli(...words, bare + ending);
      assert.match(`${error.error} ${error.help}`, `try ${site.url}/a%20b/潮${ending}`);
    }
    for (const typed of [
      " HTTPS://GitHub.com/a/b/blob/main/a b/潮.md\n",
      "github.com/a/b/blob/main/a%20b/%E6%BD%AE.md",
    ])
      assert.is((await world.ok("repo", "read", typed, "--provider", "github")).path, "a b/潮.md");
    assert.is(mendedUrl("<https://example.com/a>"), "https://example.com/a");
  }),
);

test("a host with an accent is still a host after many calls", () => {
  for (let call = 0; call < 50_000; call++) assert.ok(parseUrl("https://bücher.example/é"));
});

test(
  "a private URL leaves nothing on disk, whatever reads it",
  inWorld(async (world) => {
    await standIns(world);
    const site = await world.serve(({ path }) => (path === "/" ? { body: "<p>High water is at noon." } : undefined));
    const nested = `https://example.com/go?to=${encodeURIComponent("https://example.org/?access_token=1")}`;
    for (const url of [site.url, "https://example.com/;jsessionid=1", "https://example.com/?secret_key=1", nested])
      for (const command of ["read", "crawl", "map"])
        assert.is((await world.ok(command, url, "-O", "json")).meta.provider, "local");
    await world.ok("crawl", site.url.replace("//", "//me:hunter2@"));
    assert.not.match(stored(world).join(), /High water|retry limit|hunter2|token|secret_key|jsessionid/);
  }),
);

test(
  "notes may be indented, open with a rule, or hold no-break spaces and colour codes",
  inWorld(async (world) => {
    const context = world.file(
      "notes.md",
      "---\n#\u00a0Moon\n\n\tWhy twice a day\u202f?\n\n---\n\x1b[1m# Sun\x1b[0m\n",
    );
    const { headings, questions } = await readNotes({ context }, world.context());
    assert.equal([headings, questions], [["Moon", "Sun"], ["Why twice a day"]]);
  }),
);

test(
  "a mistake in JSON is named, with its line",
  inWorld(async (world) => {
    for (const [text, cause] of [
      ["\n```json\n{}\n```", "code fence"],
      ["{\n// tides\n}", "comment"],
      ['{\n"output": "C:\\Users\\me"}', "backslash"],
      ['{\n"output": "C:\\users"}', "backslash"],
      ['{\n\u00a0"a": 1}', "no-break space"],
      ["{\nquery: 1}", "double quotes"],
      ['{\n"query": "two\nlines"}', "closing quote"],
    ]) {
      const { error } = await world.fails("VALIDATION_ERROR", "batch", world.file("batch.json", text));
      assert.match(error, new RegExp(`${cause}.* at line 2,`));
    }
  }),
);

test(
  "arguments that nest without end are refused",
  inWorld(async (world) => {
    await standIns(world);
    const json = `{"url":${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
    assert.match((await world.fails("VALIDATION_ERROR", "call", "webReader", "--json", json)).error, "nested");
  }),
);

test(
  "a query that ends in half a character is sent",
  inWorld(async (world) => {
    const server = await world.provider("searxng", () => ({ body: { results: [] } }));
    await world.ok("search", "tides \ud83c");
    assert.is(server.requests[0].url.searchParams.get("q"), "tides \ufffd");
  }),
);

const UNITS = [
  "a",
  " ",
  "\n",
  "`",
  "*",
  "**a ",
  "[",
  "![](",
  "[a](/(",
  "#",
  "&",
  "&a",
  "<",
  "\\",
  "?",
  "?a",
  "…",
  '"',
  '"a:',
  ":",
  "://",
  "@",
  "sk-",
  "%3F",
  "\x1b]",
  "\x1b[",
  "\x9b1",
  "的",
  "- ",
  "> ",
  "---\n",
];
const LENGTH = 80_000;

test("hostile text stalls none of our patterns", () => {
  const steps = {
    plainSnippet,
    stripControls,
    mendedUrl,
    maskDiagnostic: (text) => maskDiagnostic(text, ["a-key-of-some-length"]),
    carriesSecret: (text) => carriesSecret(new URL(`https://example.com/${text}`)),
    pageProblem: (content) => pageProblem({ content }),
  };
  // Only a script's deadline can stop a regular expression. At this length, quadratic time takes minutes.
  for (const [name, step] of Object.entries(steps))
    for (const unit of UNITS) {
      const run = () =>
        runInNewContext(
          "step(text)",
          { step, text: `${unit.repeat((5 * LENGTH) / unit.length)}!` },
          { timeout: 20_000 },
        );
      assert.not.throws(run, `${name} on ${JSON.stringify(unit)}`);
    }
});

test(
  "hostile notes are read",
  inWorld(async (world) => {
    for (const unit of UNITS) {
      const text = unit.repeat(LENGTH / unit.length);
      for (const notes of [`# Moon\n# ${text}!`, `# Moon\n${text}!`])
        assert.is((await readNotes({ context: world.file("notes.md", notes) }, world.context())).headings[0], "Moon");
    }
  }),
);

test.run();
