import { test } from "uvu";
import * as assert from "uvu/assert";
import { extracted, hits, inWorld } from "../support/world.js";

const MANUAL = "# Manual\n\n## Logs\n\nThey rotate daily.\n\n## Limits\n\nThe retry ceiling is eleven attempts.\n";
const markdown = (body) => ({ headers: { "content-type": "text/markdown" }, body });

async function searchFinds(world, ...paths) {
  const site = await world.serve(({ path }) => ({ "/manual": markdown(MANUAL), "/slow": () => {} })[path]);
  const tavily = await world.provider("tavily", () => hits(...paths.map((path) => site.url + path)));
  return { site, tavily };
}

test(
  "cites verbatim passages and skips dead pages quietly, whoever was pinned",
  inWorld(async (world) => {
    const { site, tavily } = await searchFinds(world, "/dead", "/manual", "/unread");
    world.env.SCOUTLINE_PROVIDER = "tavily";
    const args = ["gather", "retry", "ceiling", "--pages", "2", "--recency", "oneWeek", "--allow-private"];
    const { data, stderr } = await world.cli(...args, "--no-fallback");
    const text = "The retry ceiling is eleven attempts.";
    assert.equal(data.passages, [{ source: 1, text, offset: MANUAL.indexOf(text), heading: "Limits" }]);
    assert.equal(
      data.sources.map(({ url, provider }) => [url, provider]),
      [[`${site.url}/manual`, "local"]],
    );
    assert.equal(data.skipped, [{ url: `${site.url}/dead`, code: "API_ERROR" }]);
    assert.is(stderr, "");
    assert.is(tavily.requests[0].json.time_range, "week");
    assert.match(
      await world.ok(...args, "-O", "markdown"),
      /^## \[1\] \[.*\/manual\)\n\n### Limits\n\nThe retry.*\n\nSkipped /,
    );
  }),
);

test(
  "a private address in the results is not dialled",
  inWorld(async (world) => {
    const { site, tavily } = await searchFinds(world, "/manual");
    const { sources, skipped } = await world.ok("gather", "retry");
    assert.equal([sources.length, skipped.length, site.requests.length, tavily.requests.length], [0, 1, 0, 1]);
  }),
);

test(
  "a page that never answers is left behind",
  inWorld(async (world) => {
    const { site } = await searchFinds(world, "/slow", "/manual");
    const { passages, skipped } = await world.ok("gather", "retry", "--allow-private");
    assert.is(passages.length, 1);
    assert.equal(skipped, [{ url: `${site.url}/slow`, code: "TIMEOUT_ERROR" }]);
  }),
);

test(
  "a hosted reader gets only what the local one could not read, and only with fallback",
  inWorld(async (world) => {
    const urls = ["https://open.example.org/", "https://walled.example.org/"];
    const tavily = await world.provider("tavily", (request) =>
      request.path === "/search" ? hits(...urls) : extracted(MANUAL)(request),
    );
    world.instance.resolve = async () => [];
    world.instance.fetch = async (input, init) => {
      const url = input.url ?? String(input);
      if (url.startsWith(tavily.url)) return fetch(input, init);
      return new Response("Retry later.", { ...markdown(), status: url === urls[0] ? 200 : 403 });
    };
    const readers = async (...flags) =>
      (await world.ok("gather", "retry", ...flags)).sources.map(({ provider }) => provider);
    assert.equal(await readers("--no-fallback"), ["local"]);
    assert.equal(await readers(), ["local", "tavily"]);
    assert.equal(
      tavily.requests.flatMap(({ json }) => json.urls ?? []),
      [urls[1]],
    );
  }),
);

test.run();
