import { test } from "uvu";
import * as assert from "uvu/assert";
import { parsePatterns } from "../../src/core/path-filter.js";
import { inWorld } from "../support/world.js";
import { tavilyResearch } from "./vendors.js";

const SITE = "https://example.com";

test(
  "sections respect fences and leave out the report's own sources",
  inWorld(async (world) => {
    await tavilyResearch(world);
    const tides = "Twice a day.\n\n```sh\n# not a heading\n```";
    assert.equal((await world.ok("research", "q")).sections, [
      { heading: "", body: "Lead text [1]." },
      { heading: "Tides", body: tides },
    ]);
    assert.is(
      await world.ok("research", "q", "-O", "markdown"),
      `Lead text [1].\n\n## Tides\n\n${tides}\n\n---\n\n## Sources\n\n1. [Almanac](${SITE}/almanac)\n`,
    );
    assert.is(await world.ok("research", "q", "-O", "refs"), `${SITE}/almanac\n`);
    const { report, reportTruncated, sections } = await world.ok("research", "q", "--max-chars", "5");
    assert.equal([report, reportTruncated, sections.length], ["Lead…", true, 1]);
  }),
);

test(
  "notes order the report in any script, and only bias sends their terms",
  inWorld(async (world) => {
    const tavily = await tavilyResearch(world, "# Other\n\nc\n\n# 风险\n\na\n\n# Цена!\n\nb\n\n# 风险\n\nd");
    const notes = ["--context", world.file("notes.md", "# цена\n# 风险\n# 市场")];
    assert.equal((await world.ok("research", "q", ...notes)).sections.map(Object.values), [
      ["цена", "b"],
      ["风险", "a\n\nd"],
      ["市场", "(no matching section in the provider report)"],
      ["Other", "c"],
    ]);
    assert.is((await world.ok("research", "q", ...notes, "--context-mode", "bias")).sections[0].heading, "Other");
    assert.is((await world.ok("research", "q", ...notes, "--context-mode", "both")).sections[0].heading, "цена");
    assert.equal(
      tavily.creates.map(({ input }) => input),
      ["q", "q (focus: цена, 风险, 市场)"],
    );
  }),
);

test(
  "a provider's pages are held to the filters and the limit, and bad ones are listed",
  inWorld(async (world) => {
    world.instance.resolve = async () => ["203.0.113.1"];
    const pages = [
      ["/a", "Long text"],
      ["/a/", "Again"],
      ["/shop", "Buy"],
      ["/empty", null],
      ["/b", "B"],
      ["/c", "C"],
    ];
    const results = pages.map(([path, text]) => ({ url: SITE + path, raw_content: text }));
    await world.provider("tavily", () => ({ body: { results } }));
    const crawl = await world.ok("crawl", SITE, "--exclude-paths", "^/shop", "--limit", "2", "--max-chars", "5");
    assert.equal(
      crawl.pages.map(({ url, content, truncated }) => [url, content, truncated]),
      [
        [`${SITE}/a`, "Long…", true],
        [`${SITE}/b`, "B", false],
      ],
    );
    assert.equal(
      crawl.failed.map(({ url }) => url),
      [`${SITE}/empty`],
    );
  }),
);

test(
  "commas inside a pattern do not separate, and a bad pattern is refused",
  inWorld(async (world) => {
    assert.equal(parsePatterns("^/v\\d{1,2}/, [,(]x,(a,b),c\\,d", "f"), ["^/v\\d{1,2}/", "[,(]x", "(a,b)", "c\\,d"]);
    assert.match(
      (await world.fails("VALIDATION_ERROR", "map", "http://127.0.0.1/", "--select-paths", "/a,*.html")).error,
      '"*.html"',
    );
  }),
);

test.run();
