import { test } from "uvu";
import * as assert from "uvu/assert";
import { proxyFor } from "../../src/transport/proxy.js";
import { hits, inWorld, keyOf } from "../support/world.js";

const BASIC = `Basic ${btoa("ann:p@ss-word")}`;
const withCredentials = ({ url }) => url.replace("//", "//ann:p%40ss-word@");

test(
  "a provider and the local reader go through the proxy, with its credentials, in either letter case",
  inWorld(async (world) => {
    const tavily = await world.provider("tavily", () => hits("https://direct.example/"));
    const proxy = await world.serve(({ method }) =>
      method === "POST" ? hits("https://proxied.example/") : { body: "<p>Through the proxy.</p>" },
    );
    for (const name of ["HTTP_PROXY", "http_proxy"]) {
      world.env[name] = withCredentials(proxy);
      assert.is((await world.ok("search", name))[0].url, "https://proxied.example/");
      assert.is((await world.ok("read", "http://wiki.corp/page")).content, "Through the proxy.");
      delete world.env[name];
    }
    assert.equal(
      proxy.requests.slice(0, 2).map(({ url }) => url.href),
      [`${tavily.url}/search`, "http://wiki.corp/page"],
    );
    assert.ok(proxy.requests.every(({ headers }) => headers["proxy-authorization"] === BASIC));
    Object.assign(world.env, { HTTP_PROXY: proxy.url, no_proxy: "example.org, 127.0.0.1" });
    assert.is((await world.ok("search", "q"))[0].url, "https://direct.example/");
    assert.is(tavily.requests[0].headers["proxy-authorization"], undefined);
  }),
);

test(
  "an error says that it was the proxy, and hides its password; a refused tunnel never sees the key",
  inWorld(async (world) => {
    const proxy = await world.serve(() => undefined);
    let seen = "";
    proxy.server.on("connect", (request, socket) => {
      seen += JSON.stringify([request.url, request.headers]);
      socket.on("data", (bytes) => (seen += bytes)).on("error", () => {});
      socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    });
    Object.assign(world.env, {
      TAVILY_API_KEY: keyOf("tavily"),
      SCOUTLINE_TAVILY_BASE_URL: "https://tavily.example",
      HTTPS_PROXY: withCredentials(proxy),
    });
    const refused = await world.fails("NETWORK_ERROR", "search", "q");
    assert.match(refused.error, /the proxy 127\.0\.0\.1:\d+ .*407/);
    assert.ok(seen.includes("tavily.example:443") && seen.includes(BASIC) && !seen.includes(keyOf("tavily")));
    proxy.close();
    const dead = await world.fails("NETWORK_ERROR", "search", "q");
    assert.match(dead.error, /the proxy .*refused/);
    assert.not.match(JSON.stringify([refused, dead]), "ss-word");
  }),
);

test("NO_PROXY takes names, suffixes, ports, addresses, ranges and a star", async () => {
  const isDirect = async (list, url) =>
    !(await proxyFor({ HTTPS_PROXY: "proxy.example:3128", NO_PROXY: list }, new URL(url)));
  const direct = [
    ["*", "a.example"],
    ["x, A.example", "a.example"],
    [".example", "b.a.example"],
    ["*.a.example", "b.a.example"],
  ];
  for (const [list, host] of [
    ...direct,
    ["a.example:443", "a.example"],
    ["10.0.0.0/8", "10.1.2.3"],
    ["::1", "[::1]"],
  ]) {
    assert.ok(await isDirect(list, `https://${host}/`), list);
  }
  for (const [list, host] of [
    ["a.example", "data.example"],
    ["a.example:8443", "a.example"],
    ["10.0.0.0/8", "a.example"],
    ["", "a.example"],
  ]) {
    assert.not(await isDirect(list, `https://${host}/`), list);
  }
});

test(
  "a proxy that is not HTTP is refused by name",
  inWorld(async (world) => {
    await world.provider("tavily", () => hits());
    world.env.HTTP_PROXY = "socks5://127.0.0.1:1080";
    assert.match((await world.fails("CONFIGURATION_ERROR", "search", "q")).error, "HTTP_PROXY");
  }),
);

test.run();
