import { test } from "uvu";
import * as assert from "uvu/assert";
import { codeOf, linksOf, tablesOf } from "../../src/markdown/extract.js";
import { headingsOf } from "../../src/markdown/headings.js";
import { withoutImages } from "../../src/markdown/images.js";
import { plainText } from "../../src/markdown/text.js";

const slugs = (markdown) => headingsOf(markdown).map(({ slug }) => slug);

test("plain text drops the marks and keeps code, lists and tables", () => {
  const page =
    "# A *b*\n\nSee [it](u) &amp; `x*y` in List<T>, <b>now</b>.\n\n1. one\n   - two\n\n```\n# *c*\n```\n\n|a|b|\n|-|-|\n|1<br>2|3|";
  assert.is(plainText(page), "A b\n\nSee it & x*y in List<T>, now.\n\n1. one\n  - two\n\n# *c*\n\na\tb\n1 2\t3");
});

test("plain text keeps TeX as it is, and prices are not TeX", () => {
  assert.is(plainText("$a*b*\\{c\\}$ costs $5 *or* $6"), "$a*b*\\{c\\}$ costs $5 or $6");
});

test("images go, with a link that holds nothing else, but not from code", () => {
  const page = "![a](b)\n\nA [![c](d)](e) b ![f][r] <img src=g> `![h](i)`\n\n```\n![j](k)\n```\n\n[r]: l\n";
  assert.is(withoutImages(page), "A b `![h](i)`\n\n```\n![j](k)\n```\n\n[r]: l\n");
});

test("slugs work in any script and are unique", () => {
  assert.equal(slugs("# Größe & Maß\n## 安装（Linux）\n## हिन्दी\n## 🚀\n## A\n## A\n## A-1\n## [C#](x) ##"), [
    "größe-maß",
    "安装linux",
    "हिन्दी",
    "section",
    "a",
    "a-1",
    "a-1-1",
    "c",
  ]);
});

test("front matter, code and a stray tag neither make nor hide headings", () => {
  assert.equal(slugs("---\ntitle: x\n---\n<div>\n# One\n\n    # no\n\n~~~\n# no\n```\n~~~\nTwo\n---"), ["one", "two"]);
});

test("offsets hold with a byte-order mark and any line ending", () => {
  for (const ending of ["\n", "\r\n", "\r"]) {
    const page = `\uFEFF${["# A", "", "text", "## B", "more", "# C"].join(ending)}`;
    const [a, b, c] = headingsOf(page);
    assert.is(page.slice(b.offset, b.end), `## B${ending}more${ending}`);
    assert.is(a.end, c.offset);
  }
});

test("what follows very deep nesting is still read", () => {
  for (const marker of ["- ", "> ", "1. > "]) {
    const page = `${marker.repeat(5000)}deep\n\n# After\n`;
    assert.equal(slugs(page), ["after"]);
    assert.match(plainText(page), "deep");
  }
});

test("a paragraph with very many links loses none", () => {
  const page = Array.from({ length: 30_000 }, (_, index) => `[a](/${index})`).join(" ");
  assert.is(linksOf(page).length, 30_000);
});

test("code blocks: info strings, longer fences, lists and a missing close", () => {
  const page = '```js title="a"\n1\n```\n\n````md\n```\n2\n```\n````\n\n- x\n\n  ~~~c++\n  3\n  ~~~\n\n```\n4';
  assert.equal(codeOf(page), [
    { language: "js", code: "1" },
    { language: "md", code: "```\n2\n```" },
    { language: "c++", code: "3" },
    { language: null, code: "4" },
  ]);
});

test("links come before bare addresses, each once, and none from code", () => {
  const page =
    "(See https://a.org/x_(y)), https://b.org/?a=1&b=2. [B](/b) ![](i.png) [again](/b) <https://c.org> [R][r] 见https://d.org/中。\n\n`https://no.org`\n\n```\n[no](no)\n```\n\n[r]: https://r.org/ü";
  assert.equal(
    linksOf(page).map(({ text, url }) => [text, url]),
    [
      ["B", "/b"],
      [null, "i.png"],
      [null, "https://c.org"],
      ["R", "https://r.org/ü"],
      [null, "https://a.org/x_(y)"],
      [null, "https://b.org/?a=1&b=2"],
      [null, "https://d.org/中"],
    ],
  );
});

test("tables count their header and separator, and leave their quote", () => {
  assert.equal(tablesOf("> a | b\n> --|--\n> 1 | 2\n\n```\n|x|\n|-|\n```\nc | d\n---"), [
    { rows: 3, markdown: "a | b\n--|--\n1 | 2" },
  ]);
});

test.run();
