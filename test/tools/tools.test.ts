import { Project } from "ts-morph";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { PNG } from "../../conformance/media.js";
import { LIMITS } from "../../src/core/limits.js";
import { rpcReply, toolAnswer, toolFailure, zaiServers } from "../support/mcp-server.js";
import { inWorld, keyOf } from "../support/world.js";

const PAGE = '{"url":"https://example.com/"}';

async function servers(world, tools = {}) {
  world.instance.resolve = async (host) => [host === "wiki.example.com" ? "10.0.0.7" : "203.0.113.1"];
  const listed = {
    web_search_prime: ["web_search_prime"],
    web_reader: ["webReader"],
    zread: ["search_doc", "read_file"],
  };
  const zai = await zaiServers(
    world,
    { webReader: ({ url }) => toolAnswer({ url, content: "High water" }), ...tools },
    (request) => {
      if (request.path.endsWith("/chat/completions"))
        return { body: { choices: [{ message: { content: "A harbour." } }] } };
      if (request.json.method !== "tools/list") return undefined;
      const names = listed[request.path.split("/")[3]];
      if (!names) return { status: 503 };
      // One tool a page.
      const page = Number(request.json.params.cursor ?? 0);
      const tool = {
        name: names[page],
        description: "Listed",
        inputSchema: { properties: { q: { type: "string" } }, required: ["q"] },
      };
      return rpcReply(request, { tools: [tool], nextCursor: names[page + 1] && String(page + 1) });
    },
  );
  return { ...zai, listed };
}

test(
  "the list is discovered once, unless its cache is off or old",
  inWorld(async (world) => {
    const zai = await servers(world);
    assert.is((await world.ok("tools")).length, 12);
    assert.equal(await world.ok("tools", "--no-vision", "--filter", "ZREAD"), [
      "scoutline.zai.zread.search_doc",
      "scoutline.zai.zread.read_file",
    ]);
    assert.is(zai.sent("tools/list").length, 4);
    assert.is((await world.ok("cache", "stats")).toolCache.live, 1);
    world.clockAhead += 86_400_001;
    await world.ok("tools");
    world.env.ZAI_MCP_TOOL_CACHE = "0";
    await world.ok("tools");
    assert.is(zai.sent("tools/list").length, 12);
    assert.equal((await world.ok("usage")).providers, []);
  }),
);

test(
  "a list with a server missing is announced and not kept",
  inWorld(async (world) => {
    const { listed } = await servers(world);
    listed.zread = undefined;
    const { data, stderr } = await world.cli("tools", "--no-vision");
    assert.is(data.length, 2);
    assert.match(stderr, "zread tools are left out");
    assert.is((await world.ok("cache", "stats")).toolCache.entries, 0);
  }),
);

test(
  "tool shows the server's schema and no key, and finds a tool that is new",
  inWorld(async (world) => {
    const { listed } = await servers(world, { blame: () => toolAnswer("ada") });
    const { data, stdout } = await world.cli("tool", "webSearchPrime");
    assert.equal([data.name, data.inputs.required], ["scoutline_zai.search.web_search_prime", ["q"]]);
    assert.not.match(stdout, keyOf("zai"));
    assert.match((await world.fails("VALIDATION_ERROR", "tool", "read_fil")).help, "read_file");
    listed.zread.push("blame");
    assert.is(await world.ok("call", "blame"), "ada");
    world.env.NO_COLOR = "1";
    assert.is(
      await world.ok("tool", "blame", "-O", "tty"),
      "scoutline_zai.zread.blame\n  Listed\n  q string, required\n",
    );
  }),
);

test(
  "every spelling of a name resolves, and a dry run sends nothing",
  inWorld(async (world) => {
    const zai = await servers(world);
    for (const name of [
      "scoutline.zai.search.webSearchPrime",
      "scoutline_zai.search.web_search_prime",
      "search.web_search_prime",
      "search_web_search_prime",
    ]) {
      assert.equal(await world.ok("call", name, "--dry-run"), {
        tool: "scoutline_zai.search.web_search_prime",
        args: {},
      });
    }
    for (const name of ["prime", "analyze_image"]) {
      assert.is((await world.fails("API_ERROR", "call", name, "--dry-run", "--no-vision")).statusCode, 400);
    }
    assert.is(zai.requests.length, 0);
  }),
);

test(
  "arguments come from a flag, a file as an editor saved it, or standard input",
  inWorld(async (world) => {
    await servers(world);
    const file = world.file("args.json", Buffer.from(`\uFEFF${PAGE}\r\n`, "utf16le"));
    const dry = async (...flags) => JSON.stringify((await world.ok("call", "webReader", "--dry-run", ...flags)).args);
    for (const flags of [
      ["--json", PAGE],
      ["--json", `@${file}`],
      ["--file", file],
    ])
      assert.is(await dry(...flags), PAGE);
    world.stdin = PAGE;
    assert.is(await dry(), PAGE);
    for (const json of ["{", "[]", "null"]) await world.fails("VALIDATION_ERROR", "call", "webReader", "--json", json);
    await world.fails("FILE_ERROR", "call", "webReader", "--file", `${file}.missing`);
    world.stdin = " ".repeat(LIMITS.input.bytes + 1);
    assert.match((await world.fails("VALIDATION_ERROR", "call", "webReader")).error, "16 MiB");
  }),
);

test(
  "a call is counted and cached, with no discovery",
  inWorld(async (world) => {
    const zai = await servers(world);
    const read = (...flags) => world.ok("call", "webReader", "--json", PAGE, ...flags);
    assert.equal(await read(), { url: "https://example.com/", content: "High water" });
    assert.is((await read("-O", "json")).meta.cached, true);
    await read("--no-cache");
    assert.equal([zai.calls().length, zai.sent("tools/list").length], [2, 0]);
    const [{ capabilityId, counters }] = (await world.ok("usage")).providers[0].capabilities;
    assert.equal([capabilityId, counters.attempts], ["reader", 2]);
  }),
);

test(
  "a tool's failure is an error, and neither it nor an empty answer is cached",
  inWorld(async (world) => {
    await servers(world, { webReader: () => toolFailure(429, "1310"), web_search_prime: () => toolAnswer([]) });
    await world.fails("QUOTA_ERROR", "call", "webReader", "--json", PAGE);
    assert.equal(await world.ok("call", "web_search_prime", "--json", '{"search_query":"q"}'), []);
    assert.is((await world.ok("cache", "stats")).responseCache.entries, 0);
  }),
);

test(
  "a private URL is not sent to the reader",
  inWorld(async (world) => {
    const zai = await servers(world);
    for (const url of [
      "http://localhost/a",
      "https://wiki.example.com/",
      "https://example.com/?token=abc",
      "localhost/a",
      ["http://localhost/"],
    ]) {
      await world.fails("VALIDATION_ERROR", "call", "webReader", "--json", JSON.stringify({ url }));
    }
    assert.is(zai.requests.length, 0);
  }),
);

test(
  "a vision tool is the vision command under the vendor's names",
  inWorld(async (world) => {
    const zai = await servers(world);
    const image = world.file("shot.png", PNG);
    const args = JSON.stringify({ image_source: image, prompt: "Why?", diagram_type: "sequence" });
    assert.is(await world.ok("call", "understand_technical_diagram", "--json", args), "A harbour.");
    await world.ok("vision", "diagram", image, "Why?", "--type", "sequence");
    assert.equal(zai.requests[0].json, zai.requests[1].json);
    assert.match((await world.fails("VALIDATION_ERROR", "call", "analyze_image")).error, "image_source");
    assert.match(
      (await world.fails("VALIDATION_ERROR", "call", "analyze_image", "--json", args)).error,
      "diagram_type",
    );
  }),
);

test(
  "only the declarations need no key, and they compile",
  inWorld(async (world) => {
    for (const args of [["tools"], ["tool", "webReader"], ["call", "webReader"]])
      await world.fails("CONFIGURATION_ERROR", ...args);
    const project = new Project({
      useInMemoryFileSystem: true,
      compilerOptions: { strict: true, lib: ["lib.es5.d.ts"] },
    });
    const script =
      'const link: string = scoutline_zai.search_web_search_prime({ search_query: "q" })[0].link;\nscoutline_zai.zread_read_file({ repo_name: "a/b" });';
    const file = project.createSourceFile("script.ts", `${await world.ok("tools", "--ts")}\n${script}`);
    const problems = file.getPreEmitDiagnostics();
    assert.is(problems.length, 1);
    assert.match(project.formatDiagnosticsWithColorAndContext(problems), "file_path");
  }),
);

test(
  "the retry variables shape a call's retries",
  inWorld(async (world) => {
    const zai = await servers(world, { webReader: () => toolFailure(500, "1200") });
    Object.assign(world.env, {
      ZAI_MCP_RETRY_COUNT: "3",
      ZAI_MCP_RETRY_BASE_MS: "10",
      ZAI_MCP_RETRY_MAX_MS: "25",
      ZAI_MCP_RETRY_JITTER_MS: "0",
    });
    await world.fails("API_ERROR", "call", "webReader", "--json", PAGE);
    assert.equal(world.sleeps, [10, 20, 25]);
    world.env.ZAI_MCP_RETRY_COUNT = "0";
    await world.fails("API_ERROR", "call", "webReader", "--json", PAGE);
    assert.is(zai.calls().length, 5);
  }),
);

test.run();
