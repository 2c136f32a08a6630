import { once } from "node:events";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { PNG } from "../../conformance/media.js";
import { estimateTokens } from "../../src/markdown/tokens.js";
import { extracted, hits, inWorld, keyOf } from "../support/world.js";
import { withMcp } from "./mcp-client.js";
import { standIns, tavily, zai } from "./stand-ins.js";

const url = "https://example.com/guide";
const long = (sentence) => Array.from({ length: 2000 }, (_, index) => `${sentence} ${index}.`).join("\n\n");
const SHORT_WAIT = { flags: ["--wait", "1"] };

/** Follows each part's opening line to the next. */
async function partsOf(ok, name, args) {
  const parts = [];
  for (let offset = 0; ; ) {
    const text = await ok(name, { ...args, offset });
    assert.ok(text.length <= 24_000 && estimateTokens(text) <= 6000, `${text.length} characters`);
    const opening = /^\[For the rest.* offset: (\d+).*\]\n\n/.exec(text);
    parts.push(text.slice(opening?.[0].length));
    if (!opening) return parts;
    offset = Number(opening[1]);
  }
}

function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

for (const mode of ["legacy", { pin: "2026-07-28" }]) {
  test(
    `it lists small, flat tools and searches (${mode.pin ?? mode})`,
    inWorld(async (world) => {
      await standIns(world);
      await withMcp(
        world,
        async ({ client, ok }) => {
          const { tools } = await client.listTools();
          assert.is(
            tools
              .map(({ name }) => name)
              .sort()
              .join(" "),
            "crawl gather job map read repo research search vision",
          );
          assert.equal(
            tools.filter(({ annotations }) => !annotations.readOnlyHint).map(({ name }) => name),
            ["job"],
          );
          const listed = JSON.stringify(tools);
          assert.not.match(listed, /anyOf|oneOf|contextStdin|"batch"/);
          assert.ok(estimateTokens(listed) < 2000, `${estimateTokens(listed)} tokens`);
          assert.ok(estimateTokens(listed.match(/"description":"[^"]*"/g).join("")) < 500);
          assert.match(await ok("search", { query: "tides", domain: null }), url);
        },
        { mode },
      );
    }),
  );
}

test(
  "every tool answers in text that is not JSON",
  inWorld(async (world) => {
    await standIns(world);
    const repository = "psf/requests";
    await withMcp(world, async ({ ok }) => {
      for (const [name, args, wanted] of [
        ["read", { url, outline: true }, /^Guide {2}#guide/],
        ["read", { url, focus: "retry limit", maxTokens: 100 }, /retry limit is three/],
        ["gather", { query: "retry limit", maxTokens: 100 }, /^## \[1\].*retry limit is three/s],
        ["map", { url }, /^1\. https/],
        ["crawl", { url }, /^## https/],
        ["research", { query: "tides", dryRun: true }, /^Nothing was sent/],
        ["research", { query: "tides", detach: true }, /job \{"subcommand":"resume","id":"job-1"\}$/],
        ["job", { subcommand: "list" }, /^- job-1: research/],
        ["job", { subcommand: "resume", id: "job-1" }, /^## Findings/],
        ["repo", { subcommand: "tree", repository }, /^psf\/requests\n└── README.md/],
        ["repo", { subcommand: "read", repository, path: "README.md" }, /^# Requests/],
        ["vision", { subcommand: "analyze", source: world.file("shot.png", PNG) }, /^A harbour at dusk\.$/],
      ]) {
        assert.match(await ok(name, args), wanted);
      }
    });
  }),
);

test(
  "the parts of a long result join to the whole and are paid for once",
  inWorld(async (world) => {
    const [page, sight] = [long("潮汐は一日に二回あります"), long("A boat lies at berth")];
    const reader = await world.provider("tavily", extracted(page));
    const seer = await world.provider("zai", (request) => zai(request, sight));
    await withMcp(
      world,
      async ({ ok, fails }) => {
        const pages = await partsOf(ok, "read", { url, noCache: true });
        const look = { subcommand: "analyze", source: world.file("shot.png", PNG) };
        const sights = await partsOf(ok, "vision", look);
        assert.ok(pages.length > 2 && sights.length > 2);
        assert.equal([pages.join(""), sights.join("")], [page, sight]);
        assert.match(await fails("vision", { ...look, prompt: "another", offset: 10 }), "holds no result");
        assert.equal([reader.requests.length, seer.requests.length], [1, 1]);
        assert.ok(estimateTokens(await ok("read", { url, maxTokens: 300 })) <= 300);
        assert.is(await ok("read", { url, maxTokens: 100_000 }), page);
      },
      { flags: ["--provider", "tavily"] },
    );
  }),
);

test(
  "an error has its code and a remedy, and no key",
  inWorld(async (world) => {
    await world.provider("tavily", () => ({ status: 401, body: { detail: { error: keyOf("tavily") } } }));
    await withMcp(world, async ({ client, fails }) => {
      const refused = await fails("search", { query: "tides" });
      assert.match(refused, /^AUTH_ERROR: .*\n.*TAVILY_API_KEY/);
      assert.not.match(refused, keyOf("tavily"));
      assert.match(
        await fails("search", { query: "tides", recency: "oneDya" }),
        /^VALIDATION_ERROR: recency.*\nDid you mean oneDay/,
      );
      assert.match(await fails("search", { query: "tides", offset: -1 }), "offset must be a whole number");
      assert.match((await client.callTool({ name: "config" }).catch((error) => error)).message, "Unknown tool");
    });
  }),
);

test(
  "a model reaches neither private addresses nor notes on this machine",
  inWorld(async (world) => {
    const provider = await world.provider("tavily", tavily);
    const site = await world.serve(() => ({ body: "<p>The inside of the network, in a sentence.</p>" }));
    await withMcp(world, async ({ fails }) => {
      assert.match(await fails("read", { url: site.url }), /private/);
      for (const name of ["crawl", "map"]) assert.match(await fails(name, { url: site.url }), /private/);
      const context = world.file("notes.md", "# Secret plans");
      for (const name of ["search", "research"])
        assert.match(await fails(name, { query: "q", context }), "not offered here");
      assert.match(await fails("vision", { subcommand: "batch", files: "*.png" }), "subcommand must be");
    });
    assert.equal([site.requests.length, provider.requests.length], [0, 0]);
    await withMcp(world, async ({ ok }) => assert.match(await ok("read", { url: site.url }), "inside"), {
      flags: ["--allow-private"],
    });
  }),
);

test(
  "cancelling a call drops its request, and the server carries on",
  inWorld(async (world) => {
    const cancel = new AbortController();
    const dropped = gate();
    await world.provider("tavily", ({ json }) =>
      json.query === "quick" ? hits(url) : (response) => response.on("close", dropped.open) && cancel.abort(),
    );
    await withMcp(world, async ({ ok }) => {
      assert.instance(await ok("search", { query: "slow" }, { signal: cancel.signal }).catch((error) => error), Error);
      await dropped.opened;
      assert.match(await ok("search", { query: "quick" }), url);
    });
  }),
);

test(
  "long research reports progress, answers with its job's id, and outlives the server",
  inWorld(async (world) => {
    let isDone = false;
    const { requests } = await world.provider("tavily", (request) =>
      request.method === "GET" && !isDone ? { body: { request_id: "job-1", status: "in_progress" } } : tavily(request),
    );
    const updates = [];
    await withMcp(
      world,
      async ({ ok }) => {
        const onprogress = (update) => updates.push(update);
        assert.match(
          await ok("research", { query: "tides" }, { onprogress }),
          'job {"subcommand":"resume","id":"job-1"}',
        );
        assert.match(await ok("job", { subcommand: "resume", id: "job-1" }), /^Not finished yet/);
      },
      SHORT_WAIT,
    );
    assert.match(updates[0].message, "Tavily");
    isDone = true;
    await withMcp(world, async ({ ok }) =>
      assert.match(await ok("job", { subcommand: "resume", id: "job-1" }), "They differ"),
    );
    assert.is(requests.filter(({ method }) => method === "POST").length, 1);
  }),
);

test(
  "slow work that no provider can resume is kept, listed, collected and cancelled",
  inWorld(async (world) => {
    const slow = gate();
    const { requests } = await world.provider("tavily", async (request) => {
      await slow.opened;
      return tavily(request);
    });
    await withMcp(
      world,
      async ({ ok }) => {
        const calls = [
          ["crawl", url],
          ["map", url],
          ["crawl", `${url}/2`],
          ["map", `${url}/2`],
        ];
        const handles = await Promise.all(calls.map(([name, url]) => ok(name, { url, noCache: true })));
        const ids = handles.map((text) => /"id":"(.+?)"/.exec(text)[1]);
        const listing = await ok("job", { subcommand: "list" });
        for (const id of ids) assert.match(listing, id);
        for (const id of ids.slice(2))
          assert.match(await ok("job", { subcommand: "cancel", id }), /cancelled|forgotten/);
        slow.open();
        assert.match(await ok("job", { subcommand: "resume", id: ids[0] }), "retry limit");
        assert.match(await ok("map", { url, noCache: true }), `${url}/install`);
        assert.is(await ok("job", { subcommand: "list" }), "No jobs.");
      },
      SHORT_WAIT,
    );
    assert.is(requests.length, 4);
  }),
);

test(
  "stdout is protocol alone, and closing stdin ends the server even mid-call",
  inWorld(async (world) => {
    const { server } = await world.provider("tavily", () => () => {});
    const child = world.spawn("mcp", "--verbose", "-O", "pretty");
    const send = (id, method, params) =>
      child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    child.stdin.write("not JSON\n");
    send(1, "initialize", {
      protocolVersion: "2024-11-05",
      capabilities: {},
      clientInfo: { name: "test", version: "1" },
    });
    send(2, "tools/call", { name: "search", arguments: { query: "tides" } });
    await once(server, "request");
    child.stdin.end();
    const { status, data } = await child.done;
    assert.equal([status, data.id, data.result.serverInfo.name], [0, 1, "scoutline"]);
  }),
);

test(
  "requests that are piped in are answered before the server ends",
  inWorld(async (world) => {
    await world.provider("tavily", tavily);
    const child = world.spawn("mcp");
    const hello = { protocolVersion: "2024-11-05", capabilities: {}, clientInfo: { name: "test", version: "1" } };
    const messages = [
      { id: 1, method: "initialize", params: hello },
      { id: 2, method: "tools/call", params: { name: "search", arguments: { query: "tides" } } },
    ];
    child.stdin.end(messages.map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`).join(""));
    const { id, result } = JSON.parse((await child.done).stdout.trim().split("\n").at(-1));
    assert.is(id, 2);
    assert.match(result.content[0].text, "https://");
  }),
);

test(
  "fields that trim JSON leave the Markdown whole",
  inWorld(async (world) => {
    await world.provider("tavily", tavily);
    await withMcp(world, async ({ ok }) =>
      assert.is(await ok("search", { query: "q", fields: ["url"] }), await ok("search", { query: "q" })),
    );
  }),
);

test.run();
