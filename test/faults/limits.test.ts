// Each stated limit, just under and just over, on the built program with little memory.
import { gzipSync } from "node:zlib";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { LIMITS, MAX_REDIRECTS, MIB } from "../../src/core/limits.js";
import { hits, inWorld } from "../support/world.js";

const KILL_AFTER_MS = 120_000;

async function capped(world, heapMib, words) {
  world.env.NODE_OPTIONS = `--max-old-space-size=${heapMib}`;
  const child = world.spawn(...words);
  child.stdin.end();
  const timer = setTimeout(() => child.kill("SIGKILL"), KILL_AFTER_MS);
  return child.done.finally(() => clearTimeout(timer));
}

/** `prepare(world, size)` gives the command line for an input of that size. */
function limit(name, size, refusal, heapMib, prepare, check) {
  test(
    `${name} at its limit`,
    inWorld(async (world) => {
      const { status, stderr, data } = await capped(world, heapMib, await prepare(world, size));
      assert.is(status, 0, stderr.slice(0, 1000));
      assert.ok(check(data));
    }),
  );
  test(
    `${name} past its limit`,
    inWorld(async (world) => {
      const { stderr, error } = await capped(world, heapMib, await prepare(world, size + 1));
      assert.match(stderr, refusal);
      assert.is.not(error?.code, "UNKNOWN_ERROR");
    }),
  );
}

/** `size` bytes: as many whole `unit`s as fit between the two ends, then spaces. */
function filled(size, start, unit, end) {
  const room = size - start.length - end.length;
  return start + unit.repeat(Math.floor(room / unit.length)).padEnd(room) + end;
}

const packed = (text, type) => ({
  headers: { "content-type": type, "content-encoding": "gzip" },
  body: gzipSync(text, { level: 1 }),
});
const SENTENCE = "High water is at noon, and low water some six hours later. ";
/** Up to the data of a picture that is never drawn. */
const PDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Contents 4 0 R/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length 39>> stream
BT /F 12 Tf 9 99 Td (High water) Tj ET
endstream endobj
5 0 obj <<>> stream
`;
const read = async (world, reply) => ["read", (await world.serve(() => reply)).url, "--max-chars", "100"];

limit(
  "a provider's reply",
  LIMITS.reply.bytes,
  "64 MiB",
  256,
  async (world, size) => {
    const reply = packed(
      filled(size, '{"results":[{"url":"https://example.com/","raw_content":"', SENTENCE, '"}]}'),
      "application/json",
    );
    await world.provider("tavily", () => reply);
    return ["read", "https://example.com/", "--max-chars", "100", "--no-fallback"];
  },
  (page) => page.originalContentLength > 63 * MIB,
);

limit(
  "a page",
  LIMITS.page.bytes,
  "20 MiB",
  512,
  (world, size) =>
    read(
      world,
      packed(
        filled(size, "<article>", `<p>${SENTENCE.repeat(4)}<a href="/t">Tides</a></p>`, "</article>"),
        "text/html",
      ),
    ),
  (page) => page.originalContentLength > 15 * MIB,
);

limit(
  "a PDF",
  LIMITS.document.bytes,
  "50 MiB",
  256,
  (world, size) =>
    read(
      world,
      packed(filled(size, PDF, SENTENCE, "\nendstream endobj trailer <</Root 1 0 R>>\n%%EOF"), "application/pdf"),
    ),
  (page) => page.content === "High water",
);

limit(
  "a sitemap",
  LIMITS.document.bytes,
  "50 MiB",
  256,
  async (world, size) => {
    const site = await world.serve(({ path }) => ({ "/": { body: "<p>Home" }, "/sitemap.xml": sitemap })[path]);
    const entry = `<url><loc>${site.url}/tides</loc><!-- ${SENTENCE.repeat(16)} --></url>`;
    const sitemap = { body: gzipSync(filled(size, "<urlset>", entry, "</urlset>"), { level: 1 }) };
    return ["map", site.url];
  },
  ({ urls }) => urls.length === 2,
);

limit(
  "a chain of redirects",
  MAX_REDIRECTS,
  "more than 10 times",
  64,
  async (world, size) => {
    const site = await world.serve((_, n) =>
      n < size ? { status: 302, headers: { location: `/${n}` } } : { body: SENTENCE },
    );
    return ["read", site.url];
  },
  (page) => page.finalUrl.endsWith("/9"),
);

const search = (name) => ({ name: `${name}`, command: "search", input: { query: `tide ${name}` } });

limit(
  "a manifest",
  LIMITS.input.bytes,
  "16 MiB",
  128,
  async (world, size) => {
    await world.provider("tavily", () => hits("https://example.com/"));
    const start = `{"schemaVersion":1,"operations":[${JSON.stringify(search(1))}`;
    return ["batch", world.file("batch.json", filled(size, start, "\r\n".padStart(40), "]}"))];
  },
  ({ ok }) => ok === 1,
);

limit(
  "a batch",
  10_000,
  /10,?000/,
  128,
  async (world, size) => {
    await world.provider("tavily", () => hits("https://example.com/"));
    const operations = Array.from({ length: size }, (_, index) => ({ ...search(index % 100), name: `${index}` }));
    return ["batch", world.file("batch.json", JSON.stringify({ schemaVersion: 1, operations })), "--concurrency", "32"];
  },
  ({ ok }) => ok === 10_000,
);

limit(
  "a script",
  LIMITS.input.bytes,
  "16 MiB",
  256,
  (world, size) => [
    "code",
    "run",
    world.file("script.ts", filled(size, 'const text: string = "', SENTENCE, '"; return text.length;')),
  ],
  (length) => length > 15 * MIB,
);

limit(
  "a call's argument",
  LIMITS.input.bytes,
  "16 MiB",
  128,
  async (world, size) => {
    await world.provider("zai", () => undefined);
    return [
      "call",
      "web_search_prime",
      "--dry-run",
      "--file",
      world.file("args.json", filled(size, '{"search_query":"', SENTENCE, '"}')),
    ];
  },
  ({ args }) => args.search_query.length > 15 * MIB,
);

limit(
  "a context file",
  LIMITS.notes.bytes,
  "256 KiB",
  128,
  async (world, size) => {
    await world.provider("tavily", () => hits("https://example.com/"));
    return [
      "search",
      "tides",
      "--context",
      world.file("notes.md", filled(size, "# Moon\n", "- Why twice a day?\n", "\n")),
    ];
  },
  ({ context }) => context.derived.subQueries === 2,
);

test(
  "a script's memory, under and over its limit",
  inWorld(async (world) => {
    const holding = (mib) => [
      "code",
      "eval",
      `return Array.from({ length: ${mib} }, () => new Uint8Array(${MIB})).length`,
    ];
    assert.is((await capped(world, 128, holding(110))).data, 110);
    assert.match((await capped(world, 128, holding(145))).error.error, "128 MiB");
  }),
);

test.run();
