import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { convert } from "./pages.js";

const row = (tag, ...cells) => `<tr>${cells.map((cell) => `<${tag}>${cell}`).join("")}`;

const CASES = {
  "headings lose their permalinks": [
    '<h2><a href="#a"><b>Set</b> up</a><a class="headerlink" href="#a">¶</a></h2><h3>C #</h3><h4></h4>',
    "## Set up\n\n### C \\#",
  ],
  "emphasis keeps its spaces outside": ["<p>a<b> b </b>c <i></i><b>d</b><b>e</b> <s>f</s>", "a **b** c **de** ~~f~~"],
  "emphasis that could not close is left out": ["<p><b>Note:</b>text", "Note:text"],
  "links are absolute and scripts are not links": [
    '<p><a href="../a b(1)?x=1&amp;y=2">one [1]</a> <a href="javascript:go()">two</a> wow!<a href="/c">three</a>',
    "[one \\[1\\]](https://example.com/a%20b%281%29?x=1&y=2) two wow\\![three](https://example.com/c)",
  ],
  "a link around a card is written once": [
    '<a href="/k"><h3>Kettle</h3><p>Holds a litre</p></a>',
    "### [Kettle](https://example.com/k)\n\nHolds a litre",
  ],
  "only what Markdown would misread is escaped": [
    "<p>snake_case, 2 * 3, a[0], x &lt; y, AT&amp;T, C:\\dir, *a*, _b_, &lt;T&gt;, &amp;amp;<p>1. one<br># two",
    "snake_case, 2 * 3, a[0], x < y, AT&T, C:\\dir, \\*a\\*, \\_b\\_, \\<T>, \\&amp;\n\n1\\. one  \n\\# two",
  ],
  "code spans hold backticks and markup": [
    "<p><code>a `b` <b>*c*</b></code> and <kbd>Ctrl</kbd> <kbd>C</kbd>",
    "`` a `b` *c* `` and `Ctrl` `C`",
  ],
  "lists nest, number on and hold blocks": [
    '<ol start="9"><li>a<ul><li>b<li><p>c<pre>d\n\n e</pre></ul><li>f</ol><ul><li>g</li><ul><li>h</ul></ul>',
    "9. a\n   - b\n   - c\n\n     ```\n     d\n\n      e\n     ```\n10. f\n\n- g\n  - h",
  ],
  "task lists": ['<ul><li><input type="checkbox" checked> a<li><input type="checkbox"> b</ul>', "- [x] a\n- [ ] b"],
  "quotations nest": ["<blockquote><p>a<blockquote>b</blockquote><p>c</blockquote>d", "> a\n>\n> > b\n>\n> c\n\nd"],
  "a listing loses its numbers and buttons": [
    '<div class="highlight-python"><pre><button>Copy</button><span class="linenos">1</span>x = <span class="number">1</span>\n<span class="linenos">2</span>```</pre></div>',
    "````python\nx = 1\n```\n````",
  ],
  "code that only looks like a gutter or a button stays": [
    '<div><button>Copy code</button><pre><span class="number">42</span>\n<span class="code-line line-number">7\n</span><span class="copyable">copy a b</span></pre><div class="line-numbers-wrapper"><span>1</span><br><span>2</span></div></div>',
    "```\n42\n7\ncopy a b\n```",
  ],
  "lines that are elements": [
    '<pre data-language="TS"><code><span class="line">a</span><span class="line"></span><span class="line">  b</span></code></pre><pre><div>c<br></div><div><br></div><div>d</div></pre>',
    "```ts\na\n\n  b\n```\n\n```\nc\n\nd\n```",
  ],
  "a table of line numbers is a listing": [
    '<table><tr><td><pre>1\n2</pre><td><pre><code class="language-c++">a;\nb;</code></pre></table>',
    "```c++\na;\nb;\n```",
  ],
  "a listing with a row for each line": [
    '<table><tr><td class="blob-num"><td class="blob-code">if a:<tr><td class="blob-num"><td class="blob-code">  b</table>',
    "```\nif a:\n  b\n```",
  ],
  "spans, two header rows, pipes and blocks in cells": [
    `<table><caption>Fares</caption><tr><th rowspan=2>Route<th colspan=2>Price${row("th", "Day", "Night")}<tr><td rowspan=2>a|b<td>1<td><p>2<p>3<tr><td colspan=2>free</table>`,
    "Fares\n\n| Route | Price Day | Price Night |\n| --- | --- | --- |\n| a\\|b | 1 | 2<br>3 |\n| a\\|b | free | free |",
  ],
  "headers down the side": [
    "<table><tr><th>Mass<td>2 kg<tr><th>Width<td>3 m</table>",
    "|  |  |\n| --- | --- |\n| Mass | 2 kg |\n| Width | 3 m |",
  ],
  "a layout table is flattened around its data table": [
    `<table><tr><td><h1>A</h1><td><table>${row("th", "b", "c")}${row("td", 1, 2)}</table></table>`,
    "# A\n\n| b | c |\n| --- | --- |\n| 1 | 2 |",
  ],
  "KaTeX, MathJax and MathML": [
    '<p><span class="katex"><math><semantics><mi>x</mi><annotation encoding="application/x-tex">x_1</annotation></semantics></math><span class="katex-html">x1</span></span>, ' +
      '<span class="math">\\(a*b\\)</span>, <math><mfrac><mn>1</mn><msup><mi>y</mi><mn>2</mn></msup></mfrac></math>' +
      '<span class="MathJax_Preview">z</span><script type="math/tex; mode=display">z<1</script>',
    "$x_1$, $a*b$, $\\frac{1}{y^{2}}$\n\n$$\nz<1\n$$",
  ],
  "powers keep their meaning": ["<p>10<sup>6</sup>, 2<sup>n+1</sup>, 1<sup>st</sup>", "10^6, 2^(n+1), 1st"],
  "lazy images, and no tracking pixels": [
    '<img src="data:image/gif;base64,AA" data-src="a.png" alt="A [b]"><noscript><img src="a.png"></noscript><img srcset="s.png 1x, l.png 2x"><img src="t.gif" width="1">',
    "![A \\[b\\]](https://example.com/docs/a.png)\n\n![](https://example.com/docs/l.png)",
  ],
  "a picture with only sources": [
    '<picture><source srcset="a.webp 100w,b.webp 200w"><img alt="c"></picture>',
    "![c](https://example.com/docs/b.webp)",
  ],
  "what is not text is not read": [
    '<p>a<script>"<p>b"</script><style>p{}</style><svg><title>c</title><path/></svg><select><option>d</select><span hidden>e</span><!-- f --> g',
    "a g",
  ],
  "texts that only a style sets apart": [
    "<p><span>Price</span><span>$5</span> <span>un</span><span>split</span>",
    "Price $5 unsplit",
  ],
  "unclosed and stray tags": [
    "<p><b>a<p>b</i></div><div><a href=/x><p>c</a></p>d</div><![CDATA[ e><p>f",
    "**a**\n\nb\n\n[c](https://example.com/x)\n\nd\n\nf",
  ],
  "streamed content takes its place": [
    '<p>a</p><template id="B:0"></template><p>c</p><div hidden id="S:0"><p>b</p></div>',
    "a\n\nb\n\nc",
  ],
};

for (const [name, [html, markdown]] of Object.entries(CASES)) test(name, () => assert.is(convert(html), markdown));

test("noGfm writes a table as a list, and strikes nothing out", () => {
  const html = `<table>${row("th", "Port", "Time")}${row("td", "Dover", "<del>noon</del>")}</table>`;
  assert.is(convert(html, { noGfm: true }), "- Port: Dover; Time: noon");
});

test("images can be left out, and embedded ones kept", () => {
  const html = '<p>a <a href="/x"><img src="data:image/png;base64,AA" alt="b"></a> c';
  assert.is(convert(html), "a c");
  assert.is(convert(html, { keepImgDataUrl: true, noImages: true }), "a c");
  assert.is(convert(html, { keepImgDataUrl: true }), "a [![b](data:image/png;base64,AA)](https://example.com/x) c");
});

test("TeX in the text is left unescaped on a page that typesets it", () => {
  assert.is(convert("<p>Let \\(a_1 * b_{2}\\) be *it*", { hasTex: () => true }), "Let $a_1 * b_{2}$ be \\*it\\*");
});

test("spans cannot make a table much larger than its source", () => {
  const html = `<table>${row("th", "a", "b")}${"<tr><td colspan=1000 rowspan=65534>x<td>y".repeat(500)}</table>`;
  assert.ok(convert(html).length < 10 * html.length);
});

test("any text, in any inline markup, reads back as the same text", () => {
  const renderer = new MarkdownIt({ html: true });
  const text = fc.string({ unit: fc.constantFrom(..."ab1 *_`[]()<>&#\\!~|-+=.:;/é日"), maxLength: 8 });
  const piece = fc.tuple(fc.constantFrom("span", "b", "i", "code", "del", "a", "br"), text);
  const asHtml = ([tag, text]) => `<${tag} href="/x">${renderer.utils.escapeHtml(text)}</${tag}>`;
  const bare = (text) => text.replace(/\s/g, "");
  fc.assert(
    fc.property(fc.constantFrom("p", "li", "h2", "blockquote"), fc.array(piece, { maxLength: 5 }), (block, pieces) => {
      const markdown = convert(`<${block}>${pieces.map(asHtml).join("")}</${block}>`);
      const tokens = renderer.parse(markdown, {}).flatMap(({ children }) => children ?? []);
      const shown = tokens
        .filter(({ type }) => type === "text" || type === "code_inline")
        .map(({ content }) => content);
      const wanted = pieces.filter(([tag, text]) => tag !== "a" || text.trim() !== "#").map(([, text]) => text);
      assert.is(bare(shown.join("")), bare(wanted.join("")), markdown);
    }),
    { seed: 7, numRuns: 1000 },
  );
});

test.run();
