import { brotliCompressSync } from "node:zlib";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { fetchDocument } from "../../src/web/document.js";
import { readPage } from "../../src/web/read.js";
import { inWorld } from "../support/world.js";
import { paragraphs, site } from "./pages.js";

const typed = (type, body) => ({ headers: { "content-type": type }, body: Buffer.from(body, "latin1") });

/** A web that gives every address the same reply, and notes what was asked for. */
function webOf({ status = 200, headers = { "content-type": "text/html" }, body }) {
  const asked = [];
  return {
    asked,
    async get(url) {
      asked.push(url.href);
      return { status, headers, url, body: Buffer.from(body) };
    },
  };
}

const pageOf = (reply, path = "/", options = {}) =>
  readPage(webOf(reply), { url: `https://example.com${path}`, ...options });

function pdfOf(stream) {
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 300 300] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>",
    `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    "<< /Title (Tide table) >>",
  ];
  // It has no cross-reference table, which makes pdf.js warn.
  return `%PDF-1.4\n${objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join("")}trailer\n<< /Root 1 0 R /Info 6 0 R >>\n%%EOF`;
}

for (const [name, type, bytes, text] of [
  ["the header's charset", 'text/html; charset="KOI8-R"', "<meta charset=utf-8><p>\xcd\xc9\xd2", "мир"],
  ["a meta element's charset", "text/html", "<meta charset=gbk><p>\xd6\xd0\xce\xc4", "中文"],
  ["a late meta element", "text/html", `<!--${" ".repeat(2000)}--><meta charset=gbk><p>\xd6\xd0`, "中"],
  ["a byte-order mark", "text/plain; charset=latin1", "\xff\xfeh\0\xe9\0", "hé"],
  ["undeclared UTF-8", "text/html", "<p>caf\xc3\xa9", "café"],
  ["undeclared Windows-1252", "text/html", "<p>\x80 caf\xe9", "€ café"],
])
  test(`decodes by ${name}`, async () => assert.is((await pageOf(typed(type, bytes))).content, text));

test("text and JSON are verbatim, and Markdown is passed through", async () => {
  for (const [type, body] of [
    ["application/json", '{"a": "<b>*c*"}'],
    ["text/plain", "<p>a</p>\n"],
    ["application/octet-stream", "x = 1"],
  ])
    assert.equal(await pageOf(typed(type, body)), { content: body, verbatim: true, finalUrl: "https://example.com/" });
  const body = "# Tides\n\n![Curve](c.png) See [the moon](/moon) and <T>.\n";
  const page = await pageOf(typed("text/plain", body), "/README.md", { withLinks: true });
  assert.equal([page.title, page.content, page.verbatim], ["Tides", body, undefined]);
  assert.equal(page.links, [{ text: "the moon", url: "https://example.com/moon" }]);
  assert.not.match((await pageOf(typed("text/markdown", body), "/", { noImages: true })).content, "c.png");
});

test("what a file is does not depend on its name or stated type", async () => {
  assert.is((await pageOf(typed("application/pdf", "<html><p>Sign in first"), "/a.pdf")).content, "Sign in first");
  assert.is(
    (await pageOf(typed("text/plain", "Files start with `%PDF-1.4`."))).content,
    "Files start with `%PDF-1.4`.",
  );
});

test(
  "the built program reads a PDF under any name, and prints nothing else",
  inWorld(async (world) => {
    const body = pdfOf("BT /F 10 Tf 20 250 Td (High water) Tj 0 -12 Td (at noon.) Tj 0 -30 Td (Low at six.) Tj ET");
    const { url } = await world.serve(() => typed("text/html", body));
    const { data, stderr } = await world.spawn("read", `${url}/download`).done;
    assert.equal([data?.title, data?.content, stderr], ["Tide table", "High water\nat noon.\n\nLow at six.", ""]);
  }),
);

for (const [name, reply, message] of [
  ["an image", typed("image/png", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), /binary data \(image\/png\)/],
  ["an archive called HTML", typed("text/html", "PK\x03\x04\0\0\0\0\0\0"), /binary data/],
  ["a damaged PDF", typed("application/pdf", "%PDF-1.7\nnothing"), /damaged/],
  ["a PDF without text", typed("application/pdf", pdfOf("")), /no text/],
  [
    "a shell",
    { body: '<div id="app">Loading…</div><noscript>Turn scripts on.</noscript><script src="a.js"></script>' },
    /empty shell/,
  ],
  ["a challenge", { body: "<title>Just a moment...</title><p>Checking your browser." }, /challenge/],
  ["an error page", { status: 410, body: site(paragraphs(3)) }, /HTTP 410/],
  ["an endless refresh", (n) => ({ body: `<meta http-equiv=refresh content="0;url=/${n}">` }), /more than 10 times/],
  [
    "a refresh to another host",
    { body: '<meta http-equiv=refresh content="0;url=https://example.org/">' },
    /example\.org/,
  ],
  ["a page of too many elements", { body: "<br>".repeat(2_000_001) }, /2 million elements/],
  ["a page past the limit", { body: Buffer.alloc(20 * 2 ** 20 + 1, "a") }, /20 MiB limit for a page/],
])
  test(
    `${name} is the page's failure`,
    inWorld(async (world) => {
      const { url } = await world.serve((_, n) => (typeof reply === "function" ? reply(n) : reply));
      assert.match((await world.fails("API_ERROR", "read", url)).error, message);
    }),
  );

test(
  "follows a meta refresh to a compressed page",
  inWorld(async (world) => {
    const { url } = await world.serve(({ path }) =>
      path === "/new/"
        ? { headers: { "content-encoding": "br" }, body: brotliCompressSync('<p>Moved <a href="here">here</a>.') }
        : { body: `<meta http-equiv="Refresh" content="0; URL='new/'">` },
    );
    const { finalUrl, content } = await world.ok("read", url);
    assert.equal([finalUrl, content], [`${url}/new/`, `Moved [here](${url}/new/here).`]);
  }),
);

test("asks for GitHub's files and gists as raw text", async () => {
  const web = webOf(typed("text/plain", "x"));
  for (const url of [
    "https://github.com/o/r/blob/v1/src/a.ts?plain=1#L2",
    "https://gist.github.com/o/ab12",
    "https://github.com/o/r/tree/v1",
  ])
    await readPage(web, { url });
  assert.equal(web.asked, [
    "https://raw.githubusercontent.com/o/r/v1/src/a.ts",
    "https://gist.github.com/o/ab12/raw",
    "https://github.com/o/r/tree/v1",
  ]);
});

test("a document's links include its navigation, once each", async () => {
  const body =
    '<base href="/v2/"><nav><a href="a">A</a><a href="mailto:a@example.com">Mail</a></nav><p><a href="a">A</a> <a href="//example.org">B</a>';
  const document = await fetchDocument(webOf({ body }), new URL("https://example.com/"));
  assert.equal(document.links(), ["https://example.com/v2/a", "https://example.org/"]);
});

test.run();
