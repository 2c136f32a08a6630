// The reader, crawler and mapper of `local`, against every way in which a site's connection or reply goes wrong.
import { gzipSync } from "node:zlib";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { LIMITS } from "../../src/core/limits.js";
import { CONNECTION_FAULTS } from "../support/faults.js";
import { inWorld } from "../support/world.js";

const SITE = "http://docs.example.org";
const GOOD = { body: `<h1>Tides</h1><p>High water is at noon.</p><a href="/bad">More</a>` };
const BOMB = gzipSync(Buffer.alloc(LIMITS.page.bytes + 1, " "));
const coded = (body) => () => ({ headers: { "content-encoding": "gzip" }, body });

const FAULTS = {
  ...CONNECTION_FAULTS,
  "a connection closed at once": [() => (response) => response.destroy(), "NETWORK_ERROR", /closed early/],
  "a reply that is not HTTP": [() => (response) => response.socket.end("SSH-2.0\r\n"), "NETWORK_ERROR", /Parse Error/],
  "a redirect to nowhere": [() => ({ status: 302 }), "API_ERROR", /302/],
  "a redirect to a file": [() => ({ status: 302, headers: { location: "file:///none" } }), "API_ERROR", /302/],
  "an oversized body": [
    () => (response) => response.writeHead(200, { "content-length": LIMITS.document.bytes + 1 }).write("<p>"),
    "API_ERROR",
    /20 MiB/,
  ],
  "a highly compressed body": [coded(BOMB), "API_ERROR", /20 MiB/],
  "a compressed body cut short": [coded(gzipSync(GOOD.body).subarray(0, 30)), "API_ERROR", /not valid gzip/],
};
const STALLS = Object.values(FAULTS).flatMap(([answer, code]) => (code === "TIMEOUT_ERROR" ? answer : []));

/** A site with a public name, so that its pages could be cached. Paths in `failing` get the fault. */
async function run(world, answer, failing, ...words) {
  // A request that stalls has its deadline pass at once, and no other request's is touched.
  const real = globalThis.setTimeout;
  let deadline = () => {};
  const server = await world.serve((request) => {
    if (!failing.includes(request.path)) return request.path === "/" ? GOOD : undefined;
    if (STALLS.includes(answer)) real(deadline, 25);
    return answer(request);
  });
  if (!answer) server.close();
  world.env.HTTP_PROXY = server.url;
  globalThis.setTimeout = (callback, ms, ...args) => {
    if (ms > 5000) deadline = callback;
    return real(callback, ms, ...args);
  };
  return world.cli(...words, SITE, "--provider", "local", "--no-fallback").finally(() => {
    globalThis.setTimeout = real;
  });
}

for (const [fault, [answer, code, cause]] of Object.entries(FAULTS)) {
  for (const command of ["read", "crawl", "map"]) {
    test(
      `${command}: ${fault} at the start page`,
      inWorld(async (world) => {
        const { error, stdout } = await run(world, answer, ["/"], command);
        assert.equal([error?.code, stdout], [code, ""]);
        assert.match(error.error, cause);
        assert.is((await world.ok("cache", "stats")).responseCache.entries, 0);
        assert.equal((await world.ok("jobs", "list")).jobs, []);
      }),
    );
  }
  if (!answer) continue;
  test(
    `${fault} further in loses no other page`,
    inWorld(async (world) => {
      const crawl = await run(world, answer, ["/bad"], "crawl");
      assert.equal(crawl.data?.pages.length, 1, crawl.stderr);
      const map = await run(world, answer, ["/llms.txt", "/sitemap.xml"], "map");
      assert.equal(map.data?.urls, [`${SITE}/`, `${SITE}/bad`], map.stderr);
    }),
  );
}

test(
  "an empty page is a failure, and a good one is cached",
  inWorld(async (world) => {
    for (const command of ["read", "crawl"])
      assert.match((await run(world, () => ({ body: "" }), ["/"], command)).error.error, /empty/);
    await run(world, () => GOOD, [], "read");
    assert.is((await world.ok("cache", "stats")).responseCache.entries, 1);
  }),
);

test.run();
