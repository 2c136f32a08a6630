import { test } from "uvu";
import * as assert from "uvu/assert";
import { inWorld } from "../support/world.js";

const results = [{ url: "https://example.com/", title: "Tides" }];

test(
  "the address may have a path prefix and credentials, which are never printed",
  inWorld(async (world) => {
    const server = await world.serve((_, n) => (n ? { status: 401 } : { body: { results } }));
    world.env.SEARXNG_URL = `${server.url.replace("//", "//me:open%40sesame@")}/searx/`;
    const runs = [await world.cli("search", "tides", "--verbose"), await world.cli("search", "waves", "--verbose")];
    const [{ path, headers }] = server.requests;
    assert.equal([path, headers.authorization], ["/searx/search", `Basic ${btoa("me:open@sesame")}`]);
    assert.equal([runs[0].data[0].title, runs[1].error.code], ["Tides", "AUTH_ERROR"]);
    assert.not.match(JSON.stringify(runs), "sesame");
  }),
);

test(
  "the usual count takes one request, and a 403 says which setting to change",
  inWorld(async (world) => {
    const server = await world.provider("searxng", (_, n) => (n ? { status: 403 } : { body: { results } }));
    await world.ok("search", "tides");
    assert.is(server.requests.length, 1);
    assert.match((await world.fails("CONFIGURATION_ERROR", "search", "waves")).help, "search.formats");
  }),
);

test(
  "a redirect to the front page is laid at the limiter's door",
  inWorld(async (world) => {
    const toFront = { status: 302, headers: { location: "/" } };
    await world.provider("searxng", ({ path }) => (path === "/" ? { body: "<html>SearXNG</html>" } : toFront));
    const { error, help } = await world.fails("API_ERROR", "search", "tides");
    assert.match(`${error} ${help}`, /limiter.*pass_ip/);
  }),
);

test.run();
