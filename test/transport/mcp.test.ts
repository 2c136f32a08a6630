import { once } from "node:events";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { invoke } from "../../src/operations/invoke.js";
import { rpcReply, toolAnswer, toolFailure, zaiServers } from "../support/mcp-server.js";
import { inWorld } from "../support/world.js";

const found = toolAnswer([{ title: "Tides", link: "https://example.com/", content: "High water" }]);
const tools = { web_search_prime: () => found };
const isCall = ({ json }) => json.method === "tools/call";

test(
  "a later process makes one request, in the kept session",
  inWorld(async (world) => {
    const zai = await zaiServers(world, tools);
    await world.ok("search", "one");
    assert.equal(
      zai.requests.map(({ json }) => json.method),
      ["initialize", "notifications/initialized", "tools/call"],
    );
    await world.ok("search", "two");
    assert.is(zai.requests.length, 4);
    assert.is(zai.requests[3].headers["mcp-protocol-version"], "2024-11-05");
  }),
);

test(
  "a session belongs to one key",
  inWorld(async (world) => {
    const zai = await zaiServers(world, tools);
    await world.ok("search", "one");
    world.env.Z_AI_API_KEY = "another-key-0123456789";
    await world.ok("search", "one");
    assert.is(zai.requests.at(-1).headers["mcp-session-id"], "session-2");
  }),
);

const FORGETTING = {
  "an unknown key": (request) => rpcReply(request, toolFailure(401)),
  "HTTP 404": () => ({ status: 404 }),
  "HTTP 500": () => ({ status: 500 }),
  "a JSON-RPC error": () => ({ body: { jsonrpc: "2.0", id: null, error: { code: -32000, message: "no session" } } }),
};

for (const [way, refusal] of Object.entries(FORGETTING)) {
  test(
    `a session that is turned away with ${way} is replaced once, for a whole crowd`,
    inWorld(async (world) => {
      let forgotten = false;
      const zai = await zaiServers(world, tools, (request) =>
        forgotten && request.headers["mcp-session-id"] === "session-1" ? refusal(request) : undefined,
      );
      await world.ok("search", "one");
      forgotten = true;
      assert.is((await world.ok("search", "a|b|c|d|e|f", "--merge"))[0].occurrences, 6);
      assert.is(zai.sent("initialize").length, 2);
    }),
  );
}

test(
  "a slow refusal does not throw away the session that replaced the old one",
  inWorld(async (world) => {
    let release = () => {};
    const replaced = new Promise((resolve) => {
      release = resolve;
    });
    const zai = await zaiServers(world, tools, async (request) => {
      if (!isCall(request)) return;
      if (request.headers["mcp-session-id"] === "session-2") release();
      else if (request.json.params.arguments.search_query === "slow") await replaced;
    });
    await world.ok("search", "one");
    zai.sessions.clear();
    await world.ok("search", "quick|slow", "--merge");
    assert.is(zai.sent("initialize").length, 2);
  }),
);

test(
  "a rejected key is tried in one new session only",
  inWorld(async (world) => {
    let revoked = false;
    const zai = await zaiServers(world, { web_search_prime: () => (revoked ? toolFailure(401) : found) });
    await world.ok("search", "one");
    revoked = true;
    await world.fails("AUTH_ERROR", "search", "two");
    assert.is(zai.calls().length, 3);
  }),
);

test(
  "a tool's own refusal leaves the session alone",
  inWorld(async (world) => {
    const zai = await zaiServers(world, {
      web_search_prime: ({ search_query }) => (search_query === "bad" ? toolFailure(400, "1214") : found),
    });
    await world.ok("search", "one");
    await world.fails("API_ERROR", "search", "bad");
    await world.ok("search", "two");
    assert.equal([zai.sent("initialize").length, zai.calls().length], [1, 3]);
  }),
);

test(
  "calls at once share a handshake, which outlives a caller that gives up",
  inWorld(async (world) => {
    const leaver = new AbortController();
    const zai = await zaiServers(world, tools, ({ json }) => {
      if (json.method === "notifications/initialized") leaver.abort();
    });
    const ctx = world.context();
    const [left, stayed] = await Promise.allSettled([
      invoke("search", { query: "a" }, { ...ctx, signal: leaver.signal }),
      invoke("search", { query: "b" }, ctx),
    ]);
    assert.is(left.reason.code, "CANCELLED");
    assert.is(stayed.value.length, 1);
    assert.is(zai.sent("initialize").length, 1);
  }),
);

test(
  "a handshake that nobody waits for is dropped",
  inWorld(async (world) => {
    const caller = new AbortController();
    const closings = [];
    await zaiServers(world, tools, () => (response) => {
      closings.push(once(response, "close"));
      caller.abort();
    });
    const error = await invoke("search", { query: "a" }, world.context({ signal: caller.signal })).catch(
      (thrown) => thrown,
    );
    assert.is(error.code, "CANCELLED");
    assert.is((await Promise.all(closings)).length, 1);
  }),
);

test(
  "the answer is picked out of a stream that stays open",
  inWorld(async (world) => {
    await zaiServers(world, tools, (request) => {
      if (!isCall(request)) return undefined;
      return (response) => {
        const { headers, body } = rpcReply(request, found);
        response.writeHead(200, headers);
        response.write(`: ping\n\ndata:${JSON.stringify({ method: "notifications/message" })}\n\n`);
        response.write(rpcReply({ json: { id: -1 } }, toolAnswer([])).body + body.slice(0, 40));
        setImmediate(() => response.write(body.slice(40)));
      };
    });
    assert.is((await world.ok("search", "one"))[0].title, "Tides");
  }),
);

test(
  "a stream that ends with no answer is a malformed reply",
  inWorld(async (world) => {
    await zaiServers(world, tools, (request) => (isCall(request) ? rpcReply({ json: { id: -1 } }, found) : undefined));
    const { statusCode, error } = await world.fails("API_ERROR", "search", "one");
    assert.is(statusCode, 502);
    assert.match(error, "does not answer the request");
  }),
);

test.run();
