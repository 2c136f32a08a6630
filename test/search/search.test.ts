import { test } from "uvu";
import * as assert from "uvu/assert";
import { exaHits, spent } from "../support/replies.js";
import { hits, inWorld } from "../support/world.js";

const [A, B, C] = ["https://a.example/", "https://b.example/doc", "https://c.example/"];
const queries = ({ requests }) => requests.map(({ json }) => json.query).sort();

test(
  "smaller counts share a cache entry, a larger one is asked for, and 0 asks nothing",
  inWorld(async (world) => {
    const tavily = await world.provider("tavily", () => hits(A, B, C));
    const lengths = [];
    for (const count of ["0", "2", "3", "15"]) lengths.push((await world.ok("search", "q", "--count", count)).length);
    assert.equal(lengths, [0, 2, 3, 3]);
    assert.equal(
      tavily.requests.map(({ json }) => json.max_results),
      [10, 15],
    );
  }),
);

test(
  "news is cached for an hour, other searches for a day",
  inWorld(async (world) => {
    const tavily = await world.provider("tavily", () => hits(A));
    for (const hours of [0, 2]) {
      world.clockAhead = hours * 3_600_000;
      await world.ok("search", "plain");
      await world.ok("search", "fresh", "--topic", "news");
    }
    assert.equal(queries(tavily), ["fresh", "fresh", "plain"]);
  }),
);

test(
  "a topic becomes a keyword where the provider has no field for it",
  inWorld(async (world) => {
    const minimax = await world.provider("minimax", () => ({
      body: { organic: [{ link: A }], base_resp: { status_code: 0 } },
    }));
    for (const [query, topic] of [
      ["rates", "finance"],
      ["rates", "news"],
      ["world News", "news"],
    ])
      await world.ok("search", query, "--topic", topic);
    assert.equal(
      minimax.requests.map(({ json }) => json.q),
      ["rates financial", "rates latest news", "world News"],
    );
  }),
);

test(
  "summaries lose their formatting and keep their text",
  inWorld(async (world) => {
    const content =
      "## Use <strong>it</strong>\n\n**Bold** [link](https://x.example/a_(b)) &#x27;Vec<T>&#x27; __init__ 2**3 `<b>` a[0](x)";
    await world.provider("tavily", () => ({ body: { results: [{ url: A, title: "\n A &amp; B\n", content }] } }));
    assert.equal(await world.ok("search", "q"), [
      { rank: 1, title: "A & B", url: A, summary: "Use it Bold link 'Vec<T>' __init__ 2**3 <b> a[0](x)" },
    ]);
  }),
);

test(
  "--fields trims JSON only, and --max-summary cuts in every mode",
  inWorld(async (world) => {
    await world.provider("tavily", () => hits(A));
    const flags = ["search", "q", "--fields", "summary,rank,other", "--max-summary", "4"];
    assert.equal(await world.ok(...flags), [{ rank: 1, summary: "sum…" }]);
    assert.is(await world.ok(...flags, "-O", "markdown"), `1. [Title of ${A}](${A})\n   sum…\n`);
  }),
);

test(
  "a domain may be typed as a URL or in another script, but not with a path",
  inWorld(async (world) => {
    const tavily = await world.provider("tavily", () => hits(A));
    await world.ok("search", "q", "--domain", "HTTPS://Bücher.example/");
    assert.equal(tavily.requests[0].json.include_domains, ["xn--bcher-kva.example"]);
    for (const domain of ["a.example/docs", "a.example b.example", "a.example\r\nX-Evil: 1"])
      await world.fails("VALIDATION_ERROR", "search", "q", "--domain", domain);
  }),
);

test(
  "--merge ranks by sightings, then by best rank, and counts each part",
  inWorld(async (world) => {
    const tavily = await world.provider("tavily", ({ json }) =>
      json.query === "one" ? hits(A, B, C) : hits(C, `${B}/?utm_id=1`),
    );
    const merged = await world.ok("search", "--merge", " one || a\\|b ", "--count", "2");
    assert.equal(queries(tavily), ["a|b", "one"]);
    assert.equal(
      merged.map(({ rank, url, occurrences }) => [rank, url, occurrences]),
      [
        [1, B, 2],
        [2, A, 1],
        [3, C, 1],
      ],
    );
    await world.fails("VALIDATION_ERROR", "search", "--merge", "|");
  }),
);

test(
  "fan-out: a list, all, and the setting; one named provider turns it off",
  inWorld(async (world) => {
    await world.provider("tavily", () => hits(A, B));
    await world.provider("exa", () => exaHits(B));
    const sources = async (...flags) => (await world.ok("search", "q", ...flags))[0].mergedFrom;
    assert.equal(await sources("--provider", "exa,tavily,exa"), ["exa", "tavily"]);
    assert.equal(await sources("--provider", "all"), ["tavily", "exa"]);
    assert.equal([await sources("--provider", "exa,exa"), await sources()], [undefined, undefined]);
    assert.match((await world.cli("config", "set", "fanout", "TRUE")).stderr, "2 providers");
    assert.equal((await world.ok("-O", "json", "search", "q")).meta.providers, ["tavily", "exa"]);
    assert.match((await world.cli("search", "q", "--provider", "exa")).stderr, "ignored");
    await world.ok("config", "set", "routing.search", "exa");
    assert.equal(await sources(), ["exa"]);
  }),
);

test(
  "a failed or keyless arm is dropped with a notice; if all fail, the last one's error is the result",
  inWorld(async (world) => {
    await world.provider("tavily", spent);
    await world.provider("exa", () => exaHits(B));
    const { status, stderr } = await world.cli("search", "q", "--provider", "brave,tavily,exa");
    assert.is(status, 0);
    assert.match(stderr, /brave: CONFIGURATION_ERROR.*\n.*tavily: QUOTA_ERROR.*\n.*exa: 1 unique result of 1/);
    await world.fails("QUOTA_ERROR", "search", "q", "--provider", "brave,tavily");
  }),
);

const NOTES = [
  ...[
    "---",
    "owner: secret front matter?",
    "---",
    "# Threats",
    "secret body",
    "---",
    "",
    "```",
    "# secret comment",
    "secret in code?",
    "```",
  ],
  ...[
    "<!-- secret aside? -->",
    "",
    "## Why the island population fell after 2010 ##",
    "- What do they eat??",
    "",
    "它们吃什么？",
  ],
].join("\n");

test(
  "only headings and questions of the notes leave the machine",
  inWorld(async (world) => {
    const tavily = await world.provider("tavily", () => hits(A));
    const { context, results } = await world.ok("search", "quokka", "--context", world.file("notes.md", NOTES));
    assert.equal(queries(tavily), [
      "What do they eat",
      "Why the island population fell after 2010",
      "quokka",
      "quokka Threats",
      "它们吃什么",
    ]);
    assert.not.match(tavily.requests.map(({ text }) => text).join(), "secret");
    assert.equal([context.derived.headings, context.derived.questions, results[0].occurrences], [2, 2, 5]);
  }),
);

test(
  "notes give the same searches however they were saved, or piped",
  inWorld(async (world) => {
    const tavily = await world.provider("tavily", () => hits(A));
    const { context } = await world.ok("search", "q", "--context", world.file("clean.md", NOTES));
    const forms = [
      `\uFEFF${NOTES.replaceAll("\n", "\r\n")}`,
      NOTES.replaceAll("\n", "\r"),
      Buffer.from(`\uFEFF${NOTES}`, "utf16le"),
    ];
    for (const form of forms)
      assert.equal(
        (await world.ok("search", "q", "--context", world.file("saved.md", form))).context.derived,
        context.derived,
      );
    world.stdin = NOTES;
    assert.is((await world.ok("search", "q", "--context-stdin")).context.sha256, context.sha256);
    assert.is(tavily.requests.length, 5);
  }),
);

test(
  "notes that cannot be used are refused by cause, before anything is sent",
  inWorld(async (world) => {
    const tavily = await world.provider("tavily", () => hits(A));
    const refusal = async (code, path) => (await world.fails(code, "search", "q", "--context", path)).error;
    assert.match(
      await refusal("FILE_ERROR", world.file("a.md", Buffer.from("# One\n# Caf\xe9", "latin1"))),
      "not valid UTF-8 text (line 2)",
    );
    assert.match(await refusal("FILE_ERROR", world.file("b.md", "a\0b")), "binary");
    assert.match(await refusal("FILE_ERROR", world.home), "directory");
    assert.match(await refusal("VALIDATION_ERROR", world.file("c.md", "a".repeat(262_145))), "256 KiB");
    assert.is(tavily.requests.length, 0);
    assert.match(
      (await world.cli("search", "q", "--context", world.file("d.md", "a".repeat(262_144)))).stderr,
      "no headings or questions",
    );
  }),
);

test.run();
