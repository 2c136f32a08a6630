import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { invoke } from "../../src/operations/invoke.js";
import { inWorld } from "../support/world.js";

const page = (...links) => ({
  body: `<nav>${links.map((link) => `<a href="${link}">link</a>`).join("")}</nav><main><p>High water comes <b>twice</b> a day.</p></main>`,
});
const text = (body) => ({ headers: { "content-type": "text/plain" }, body });
const redirect = (location) => ({ status: 302, headers: { location } });
const pathsOf = (list) => list.map((item) => new URL(item.url ?? item).pathname);

async function site(world, pages) {
  const server = await world.serve(({ path }) => (typeof pages[path] === "function" ? pages[path]() : pages[path]));
  return { ...server, pages, fetched: () => server.requests.map(({ path }) => path) };
}

test(
  "a private site is crawled here, in link order, once a page, and is not cached",
  inWorld(async (world) => {
    const [tavily, other] = [await world.provider("tavily", () => undefined), await site(world, {})];
    const { url, fetched } = await site(world, {
      "/robots.txt": text("\uFEFFUser-agent: *\nDisallow: /*secret"),
      "/": page(
        "/slow",
        "/a",
        "/a/#top",
        "/a?utm_source=x",
        "/old",
        "/away",
        "/sly",
        "/gone",
        "/logo.png",
        "/top-secret",
        other.url,
      ),
      "/slow": () => setTimeout(50, page("/deep")),
      "/a": page("/"),
      "/old": redirect("/a"),
      "/away": redirect(other.url),
      "/sly": redirect("/secret"),
      "/deep": page("/deeper"),
    });
    const { pages, failed } = await world.ok("crawl", url, "--depth", "2", "--format", "text");
    assert.equal([pathsOf(pages), pathsOf(failed)], [["/", "/slow", "/a", "/deep"], ["/gone"]]);
    assert.is(pages[0].content, "High water comes twice a day.");
    assert.equal(fetched().sort(), ["/", "/a", "/away", "/deep", "/gone", "/old", "/robots.txt", "/slow", "/sly"]);
    await world.ok("crawl", url, "--limit", "1");
    assert.equal([other.requests.length, tavily.requests.length], [0, 0]);
    assert.not.ok(["cache", "crawl"].some((folder) => existsSync(join(world.home, ".scoutline", folder))));
    await world.fails("UNSUPPORTED_OPTION", "crawl", url, "--instructions", "prices");
  }),
);

test(
  "the limit counts good pages, no more are fetched, and four load at once",
  inWorld(async (world) => {
    const paths = Array.from({ length: 20 }, (_, n) => `/${n}`);
    let [open, most] = [0, 0];
    const counted = async () => {
      most = Math.max(most, ++open);
      await setTimeout(10);
      open--;
      return page();
    };
    const { url, requests } = await site(world, {
      "/": page(...paths),
      ...Object.fromEntries(paths.slice(1).map((path) => [path, counted])),
    });
    assert.equal(pathsOf((await world.ok("crawl", url, "--limit", "10")).pages), ["/", ...paths.slice(1, 10)]);
    assert.is(requests.length, 12);
    assert.ok(most <= 4);
  }),
);

test(
  "links below the start URL come first, and filters bound what is fetched",
  inWorld(async (world) => {
    const pages = {
      "/docs": page("/shop", "/docs/a", "/docs/café"),
      "/shop": page(),
      "/docs/a": page(),
      "/docs/caf%C3%A9": page(),
    };
    const { url, fetched } = await site(world, pages);
    assert.equal(pathsOf((await world.ok("crawl", `${url}/docs`, "--breadth", "1")).pages), ["/docs", "/docs/a"]);
    assert.equal(pathsOf((await world.ok("crawl", `${url}/docs`, "--select-paths", "café")).pages), [
      "/docs/caf%C3%A9",
    ]);
    assert.not.ok(fetched().includes("/shop"));
  }),
);

test(
  "a start URL may move to www and https, but not to another site",
  inWorld(async (world) => {
    const replies = {
      "http://example.com/": redirect("https://www.example.com/"),
      "http://example.com/moved": redirect("https://example.org/"),
      "https://www.example.com/robots.txt": text("User-agent: scoutline\nDisallow: /b"),
      "https://www.example.com/": page("/a", "/b", "http://example.com/a", "https://blog.example.com/"),
      "https://www.example.com/a": page(),
    };
    const asked = [];
    const fetch = async (href) => {
      asked.push(href);
      const { body, ...head } = replies[href] ?? { status: 404 };
      return new Response(body, { headers: { "content-type": "text/html" }, ...head });
    };
    const crawl = (url) => invoke("crawl", { url }, world.context({ fetch, resolve: async () => ["203.0.113.1"] }));
    assert.equal(
      (await crawl("http://example.com/")).pages.map(({ url }) => url),
      ["https://www.example.com/", "https://www.example.com/a"],
    );
    const sent = asked.length;
    await crawl("http://example.com/");
    assert.is(asked.length, sent, "a public site's crawl is cached");
    assert.match(
      (await crawl("http://example.com/moved").catch((error) => error)).message,
      "another site, https://example.org/",
    );
  }),
);

test(
  "it waits as a 429 asks, and returns what it has when Crawl-delay outlasts the timeout",
  inWorld(async (world) => {
    let refusals = 1;
    const busy = () => (refusals-- > 0 ? { status: 429, headers: { "retry-after": "7" } } : page());
    const { url, pages } = await site(world, { "/": page("/a", "/b", "/c"), "/a": busy, "/b": page(), "/c": page() });
    assert.is((await world.ok("crawl", url)).totalPages, 4);
    assert.ok(world.clockAhead > 6000);
    pages["/robots.txt"] = text("User-agent: *\nCrawl-delay: 3600");
    const { totalPages, partial, failed } = await world.ok("crawl", url, "--timeout", "19");
    assert.equal([totalPages, partial, failed], [2, true, undefined]);
  }),
);

test(
  "a start page that is missing or closed, or a broken robots.txt, is an error that says so",
  inWorld(async (world) => {
    const { url, pages } = await site(world, {});
    for (const command of ["crawl", "map"]) assert.is((await world.fails("API_ERROR", command, url)).statusCode, 404);
    for (const robots of [text("User-agent: *\nDisallow: /"), { status: 500 }]) {
      pages["/robots.txt"] = robots;
      for (const command of ["crawl", "map"])
        assert.match((await world.fails("API_ERROR", command, url)).error, "robots.txt");
    }
  }),
);

test(
  "map joins links, llms.txt and sitemaps, through loops and past a bomb",
  inWorld(async (world) => {
    const { url, pages, fetched } = await site(world, { "/": page("/a"), "/llms.txt": text("- [Guide](/guide.md)") });
    const xml = (tag, ...paths) =>
      `<?xml version="1.0"?><set>${paths.map((path) => `<${tag}><loc> ${url}${path} </loc><image:image><image:loc>${url}/picture</image:loc></image:image></${tag}>`).join("")}</set>`;
    Object.assign(pages, {
      "/robots.txt": text(`User-agent: *\nDisallow: /closed\nSitemap: ${url}/index`),
      "/index": { body: xml("sitemap", "/index", "/bomb", "/packed", "/lines") },
      "/bomb": { body: gzipSync(Buffer.alloc(50 * 2 ** 20 + 1)) },
      "/packed": { body: gzipSync(xml("url", "/a", "/closed", "/b?x=1&amp;y=2")) },
      "/lines": text(`${url}/c\r\nhttps://example.org/elsewhere\r\n`),
    });
    const { data, stderr } = await world.cli("map", url);
    assert.equal(
      data.urls,
      ["/", "/a", "/guide.md", "/b?x=1&y=2", "/c"].map((path) => url + path),
    );
    assert.match(stderr, "50 MiB");
    assert.not.ok(fetched().includes("/a"));
    assert.is(await world.ok("map", url, "--limit", "2", "-O", "refs"), `[1] ${url}/\n[2] ${url}/a\n`);
    assert.is(fetched().filter((path) => path === "/index").length, 1);
  }),
);

test.run();
