import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ellipsize } from "../../src/core/text.js";
import { codeOf, linksOf, tablesOf } from "../../src/markdown/extract.js";
import { bestExcerpts, focusOn } from "../../src/markdown/focus/index.js";
import { headingsOf } from "../../src/markdown/headings.js";
import { withoutImages } from "../../src/markdown/images.js";
import { slice } from "../../src/markdown/paging.js";
import { plainText } from "../../src/markdown/text.js";
import { estimateTokens } from "../../src/markdown/tokens.js";

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns: 300 });
const scraps = [
  "word ",
  "retry ",
  "。",
  "重试",
  "😀",
  "👩‍👩‍👧",
  "e\u0301",
  ". ",
  "\n",
  "\n\n",
  "\r\n",
  "# ",
  "```",
  "- ",
  "> ",
];
const marks = ["|", "|-|\n", "[", "](u)", "![", "*", "`", "    ", "[r]: u\n"];
const soup = fc.string({ unit: fc.constantFrom(...scraps, ...marks), maxLength: 200, size: "max" });

const blocks = fc.array(
  fc.oneof(
    fc.record({ heading: fc.constantFrom("Setup", "安装", "Setup 1") }),
    fc.record({ prose: fc.lorem({ maxCount: 12 }) }),
    fc.record({ code: fc.constantFrom("# no\n\n[a](b)", "```\n![a](b)", "a|b\n-|-", "retry\n".repeat(200).trim()) }),
    fc.record({ rows: fc.integer({ min: 1, max: 80 }) }),
  ),
  { maxLength: 12 },
);
const written = ({ heading, prose, code, rows }) =>
  heading
    ? `## ${heading}`
    : code
      ? `\`\`\`\`sh\n${code}\n\`\`\`\``
      : rows
        ? `|a|b|\n|-|-|${"\n|retry|2|".repeat(rows)}`
        : prose;
const pageOf = (parts) => parts.map(written).join("\n\n");
const each = (parts, field) => parts.flatMap((part) => part[field] ?? []);

function slices(text, limits) {
  const all = [];
  for (let offset = 0; offset !== undefined; ) {
    const { content, nextOffset } = slice(text, { ...limits, offset });
    assert.ok(nextOffset === undefined || nextOffset > offset, "paging moves on");
    all.push(content);
    offset = nextOffset;
  }
  return all;
}

const characters = (text) => [...new Intl.Segmenter().segment(text)].length;

test("slices join to the whole, keep to both limits and split no character", () => {
  holds(soup, fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 300 }), (text, maxTokens, maxChars) => {
    const all = slices(text, { maxTokens, maxChars });
    assert.is(all.join(""), text);
    for (const part of all) {
      assert.ok(part.isWellFormed() && !/^[\u0301\u200d]|\u200d$/.test(part));
      assert.ok((estimateTokens(part) <= maxTokens && part.length <= maxChars) || characters(part) === 1);
    }
  });
});

test("a block that fits in a slice is never cut", () => {
  holds(blocks, (parts) => {
    const body = parts.filter(({ heading }) => !heading);
    const maxTokens = Math.max(1, ...body.map((part) => estimateTokens(`${written(part)}\n\n`)));
    const whole = slices(pageOf(body), { maxTokens });
    assert.equal(whole.flatMap(codeOf), codeOf(pageOf(body)));
    assert.equal(whole.flatMap(tablesOf), tablesOf(pageOf(body)));
  });
});

test("truncation keeps a well-formed prefix within the limit", () => {
  holds(soup, fc.integer({ min: 1, max: 200 }), (text, max) => {
    const cut = ellipsize(text, max);
    assert.ok(cut.length <= max && cut.isWellFormed());
    assert.ok(text.length <= max ? cut === text : cut.endsWith("…") && text.startsWith(cut.slice(0, -1)));
  });
});

test("extraction finds what was written, and nothing that is inside a fence", () => {
  holds(blocks, (parts) => {
    const page = pageOf(parts);
    const headings = headingsOf(page);
    assert.equal(
      headings.map(({ text }) => text),
      each(parts, "heading"),
    );
    assert.is(new Set(headings.map(({ slug }) => slug)).size, headings.length);
    assert.equal(
      codeOf(page).map(({ code }) => code),
      each(parts, "code"),
    );
    assert.equal(
      tablesOf(page).map(({ rows }) => rows - 2),
      each(parts, "rows"),
    );
    assert.equal(linksOf(page), []);
    assert.is(withoutImages(page), page);
  });
});

test("plain text splits no character and invents no word", () => {
  holds(soup, (text) => {
    const plain = plainText(text);
    assert.ok(plain.isWellFormed() && plain.split("retry").length <= text.split("retry").length);
  });
});

test("focus is verbatim and within its budget", () => {
  holds(fc.oneof(soup, blocks.map(pageOf)), fc.integer({ min: 1, max: 400 }), (page, budget) => {
    const chosen = focusOn(page, "retry 重试", budget);
    assert.ok(estimateTokens(chosen) <= budget && chosen.isWellFormed());
    for (const line of chosen.split("\n")) assert.ok(page.includes(line), line);
    const excerpts = bestExcerpts([page], "retry 重试", budget);
    for (const { text, offset } of excerpts) assert.ok(text && page.startsWith(text, offset));
    assert.ok(estimateTokens(excerpts.map(({ text }) => text).join("")) <= budget);
  });
});

test.run();
