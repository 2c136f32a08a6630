import { existsSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { invoke } from "../../src/operations/invoke.js";
import { extracted, inWorld } from "../support/world.js";

const PAGE = { body: "<title>Payroll</title><p>Only for the staff of this office.</p>" };
/** From the range kept for documentation. It is only ever judged, never dialled. */
const PUBLIC = "203.0.113.1";
const asAgent = (world, url, options) => invoke("read", { url }, world.context(options)).catch((error) => error);

test(
  "a private, credentialed or signed URL is read here, reaches no provider, and is not cached",
  inWorld(async (world) => {
    const tavily = await world.provider("tavily", extracted("From Tavily"));
    const site = await world.serve(() => PAGE);
    const { port } = new URL(site.url);
    world.instance.resolve = async () => ["127.0.0.1"];
    const hosts = ["127.0.0.1", "wiki.corp", "intranet", "looks-public.example", "ann:p%40ss@looks-public.example"];
    for (const host of hosts)
      assert.match((await world.ok("read", `http://${host}:${port}/?sig=1`, "--provider", "tavily")).content, "staff");
    assert.match((await world.ok("read", `http://looks-public.example:${port}/`)).content, "staff");
    assert.is(site.requests[4].headers.authorization, `Basic ${btoa("ann:p@ss")}`);
    await world.fails("VALIDATION_ERROR", "read", site.url, "--provider", "tavily", "--no-fallback");
    assert.is(tavily.requests.length, 0);
    assert.not(existsSync(`${world.home}/.scoutline/cache`));
  }),
);

test(
  "a name that does not resolve counts as public",
  inWorld(async (world) => {
    await world.provider("tavily", extracted("From Tavily"));
    world.instance.resolve = () => Promise.reject(new Error("no such name"));
    assert.is((await world.ok("read", "https://far.example/")).content, "From Tavily");
  }),
);

test(
  "no spelling of a private address is dialled for an agent, unless private addresses are allowed",
  inWorld(async (world) => {
    const site = await world.serve(() => PAGE);
    const { port } = new URL(site.url);
    world.instance.resolve = async (name) => (name === "mixed.example" ? ["127.0.0.1", PUBLIC] : ["::ffff:127.0.0.1"]);
    for (const host of [
      "127.0.0.1",
      "127.1",
      "0x7f.0.0.1",
      "017700000001",
      "2130706433",
      "[::ffff:7f00:1]",
      "LOCALHOST.",
      "mapped.example",
      "mixed.example",
    ]) {
      assert.match((await asAgent(world, `http://${host}:${port}/`)).message, "private address", host);
    }
    assert.is(site.requests.length, 0);
    assert.match((await asAgent(world, site.url, { allowPrivate: true })).content, "staff");
    world.env.SCOUTLINE_ALLOW_PRIVATE = "1";
    assert.match((await asAgent(world, site.url)).content, "staff");
  }),
);

test(
  "a name that turns private after it was judged is refused at the socket",
  inWorld(async (world) => {
    await world.provider("tavily", () => ({ body: { results: [] } }));
    const site = await world.serve(() => PAGE);
    let lookups = 0;
    world.instance.resolve = async () => [lookups++ === 0 ? PUBLIC : "127.0.0.1"];
    assert.match((await asAgent(world, `http://turns.example:${new URL(site.url).port}/`)).message, "private address");
    assert.equal([lookups, site.requests.length], [2, 0]);
  }),
);

test(
  "a connection that was opened for the user is not reused for an agent",
  inWorld(async (world) => {
    const site = await world.serve(() => PAGE);
    world.instance.resolve = async () => ["127.0.0.1"];
    const ctx = world.context();
    const url = `http://office.example:${new URL(site.url).port}/`;
    await invoke("read", { url }, { ...ctx, namedByUser: true });
    assert.match((await invoke("read", { url }, ctx).catch((error) => error)).message, "private address");
    assert.is(site.requests.length, 1);
  }),
);

test(
  "a public page cannot redirect inward, even for the user who named it",
  inWorld(async (world) => {
    const site = await world.serve(() => PAGE);
    const proxy = await world.serve(() => ({ status: 302, headers: { location: site.url } }));
    Object.assign(world.env, { HTTP_PROXY: proxy.url, NO_PROXY: "127.0.0.1", SCOUTLINE_KEYLESS: "false" });
    world.instance.resolve = async () => [PUBLIC];
    assert.match((await world.fails("VALIDATION_ERROR", "read", "http://public.example/")).error, "private address");
    assert.is(site.requests.length, 0);
    assert.match((await world.ok("read", "http://public.example/", "--allow-private")).content, "staff");
    assert.not(existsSync(`${world.home}/.scoutline/cache`));
  }),
);

test(
  "naming one private host opens no other, and its credentials stay with its origin",
  inWorld(async (world) => {
    const other = await world.serve(() => PAGE);
    let location = other.url.replace("127.0.0.1", "localhost");
    const site = await world.serve(() => ({ status: 302, headers: { location } }));
    const url = site.url.replace("//", "//ann:secret@");
    assert.not.match((await world.fails("VALIDATION_ERROR", "read", url)).error, "secret");
    location = other.url;
    await world.ok("read", url);
    assert.equal(
      other.requests.map(({ headers }) => headers.authorization),
      [undefined],
    );
  }),
);

test(
  "a key is not sent over plain HTTP to a public host",
  inWorld(async (world) => {
    Object.assign(world.env, { TAVILY_API_KEY: "a-key", SCOUTLINE_TAVILY_BASE_URL: "http://public.example" });
    world.instance.resolve = async () => [PUBLIC];
    world.instance.fetch = () => assert.unreachable("a request was made");
    assert.match((await world.fails("CONFIGURATION_ERROR", "search", "q")).error, "plain HTTP");
  }),
);

test.run();
