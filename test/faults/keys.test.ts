// A configured key shows nowhere, wherever it comes from and wherever a cut falls.
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { maskDiagnostic, maskKeys } from "../../src/core/redact.js";
import { createScoutline } from "../../src/index.js";
import { stored } from "../support/stored.js";
import { hits, inWorld } from "../support/world.js";
import { withMcp } from "../surfaces/mcp-client.js";
import { zai } from "../surfaces/stand-ins.js";

/** Markdown escapes its `-_`, and a URL its `+`. */
const KEY = "Zq7Wk4Jx9Vb2-_Hn5Rt8+Yc3Lm6Pd1Gs0Fw";
const PIECES = [KEY.slice(0, 10), KEY.slice(-10)];
const SENTENCE = `The settings page shows ${KEY} to whoever is signed in, and a good deal more besides.`;
const PAGE = `<title>${KEY}</title><h1>Keys ${KEY}</h1><p>${SENTENCE} <a href="/to?k=${encodeURIComponent(KEY)}">More</a></p><pre>${KEY}</pre>`;
const PUBLIC = "https://example.com/keys";

const assertClean = (what, ...seen) => {
  for (const piece of PIECES) assert.not(JSON.stringify(seen).includes(piece), `${what}: ${JSON.stringify(seen)}`);
};

/** Tavily, Z.AI, GitHub and a site all answer with the key, which is configured for a provider that is never asked. */
async function planted(world) {
  world.env.LINKUP_API_KEY = KEY;
  const page = { url: PUBLIC, title: KEY, content: SENTENCE, raw_content: SENTENCE };
  const job = { request_id: "job-1", status: "completed", content: `# ${KEY}\n\n${SENTENCE}`, sources: [page] };
  await world.provider("tavily", ({ path }) => ({
    body: path.startsWith("/research") ? job : { results: [path === "/map" ? `${PUBLIC}/${KEY}` : page] },
  }));
  await world.provider("zai", (request) => zai(request, SENTENCE));
  await world.provider("github", () => ({ body: { type: "file", encoding: "base64", content: btoa(SENTENCE) } }));
  return (await world.serve(({ path }) => (/\.(txt|xml)$/.test(path) ? undefined : { body: PAGE }))).url;
}

const operations = (site) => [
  ["search", { query: `is ${KEY} mine`, maxSummary: 40 }, "tavily"],
  ["read", { url: `${PUBLIC}/${KEY}`, maxChars: 40 }, "tavily"],
  ["read", { url: site, withLinks: true }, "local"],
  ["read", { url: site, format: "text", maxChars: 20 }, "local"],
  ["read", { url: site, outline: true }, "local"],
  ["read", { url: site, focus: KEY }, "local"],
  ["crawl", { url: site, maxChars: 22 }, "local"],
  ["crawl", { url: PUBLIC, maxChars: 40 }, "tavily"],
  ["map", { url: site }, "local"],
  ["map", { url: PUBLIC }, "tavily"],
  ["gather", { query: `settings ${KEY}` }, "tavily"],
  ["research", { query: `who has ${KEY}`, maxChars: 20 }, "tavily"],
  ["repo", { subcommand: "read", repository: "a/b", path: "env", maxChars: 40 }, "github"],
];

test(
  "on the command line, in any mode, with a trace, fresh and from the cache",
  inWorld(async (world) => {
    for (const [command, { subcommand, query, url, repository, path, ...rest }, provider] of operations(
      await planted(world),
    )) {
      const flags = Object.entries(rest).map(
        ([name, value]) => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}${value === true ? "" : `=${value}`}`,
      );
      const words = [command, subcommand, query, url, repository, path, ...flags].filter(Boolean);
      for (const mode of ["json", "tty", "markdown"]) {
        const run = await world.cli(...words, "--provider", provider, "--verbose", "-O", mode);
        assert.is(run.status, 0, run.stderr);
        assertClean(words.join(" "), run);
      }
    }
    const picture = "conformance/pictures/chart.png";
    for (const words of [
      ["research", `why ${KEY}`, "--detach", "--provider", "tavily"],
      ["vision", "analyze", picture, KEY],
      ["call", "webReader", "--dry-run", "--json", JSON.stringify({ [KEY]: KEY })],
      ["jobs", "list"],
      ["config", "get"],
      ["usage"],
    ])
      assertClean(words.join(" "), await world.ok(...words));
    assertClean("files", stored(world));
  }),
);

test(
  "in slices, which join to the masked page",
  inWorld(async (world) => {
    const site = await planted(world);
    let text = "";
    for (let offset = 0; offset !== undefined; ) {
      const slice = await world.ok("read", site, "--max-tokens", "3", "--offset", String(offset));
      text += slice.content;
      offset = slice.nextOffset;
    }
    assert.match(text, "shows [REDACTED] to whoever");
    assertClean("slices", text);
  }),
);

test(
  "in a batch and its files, the library, a script and MCP",
  inWorld(async (world) => {
    const all = operations(await planted(world));
    world.env.SCOUTLINE_ALLOW_PRIVATE = "1";
    const rows = all.map(([command, input, provider], index) => {
      return { name: `${index}`, command, input, provider, output: join(world.home, `${index}.json`) };
    });
    const batch = await world.ok(
      "batch",
      world.file("given.json", JSON.stringify({ schemaVersion: 1, operations: rows })),
    );
    assertClean("batch", batch);

    const library = createScoutline({ env: world.env });
    const notices = [];
    for (const [command, input, provider] of all)
      assertClean(
        command,
        await library[command](input, { provider, onNotice: (line) => notices.push(line) }),
        notices,
      );

    const script = `const { content } = await scoutline.read(${JSON.stringify(all[2][1])}); console.log(content); return [...content].join(" ");`;
    const { result, logs } = (await world.spawn("code", "eval", script, "--logs").done).data;
    assertClean("script", result.replaceAll(" ", ""), logs);

    world.env.SCOUTLINE_PROVIDER = "tavily";
    await withMcp(world, async ({ ok, fails }) => {
      for (const [command, { maxChars, maxSummary, ...input }, provider] of all)
        if (provider !== "github") assertClean(command, await ok(command, input));
      assertClean("refusal", await fails("read", { url: KEY }));
    });
    assertClean("files", stored(world));
  }),
);

test(
  "in an error or a trace that shortens what it quotes",
  inWorld(async (world) => {
    world.env.LINKUP_API_KEY = KEY;
    await world.provider("tavily", () => ({ status: 400, body: { error: `${"x".repeat(480)}${KEY}` } }));
    const traced = await world.cli("search", "q", "--provider", "tavily", "--no-fallback", "--verbose");
    const refused = await world.cli("search", "q", "--recency", `${"x ".repeat(50)}${KEY}`);
    for (const run of [traced, refused]) assert.match(run.stderr, "[REDACTED]…");
    assertClean("cuts", traced, refused);
  }),
);

test(
  "a key pasted with white space or quotes around it is sent and masked without them",
  inWorld(async (world) => {
    const server = await world.provider("tavily", () => hits(`${PUBLIC}/${KEY}`));
    for (const pasted of [`${KEY}\n`, ` ${KEY} `, `"${KEY}"\r\n`, `'${KEY}'`, `\uFEFF${KEY}\u00a0`]) {
      for (const isStored of [false, true]) {
        world.env.TAVILY_API_KEY = isStored ? "" : pasted;
        const providers = isStored ? { tavily: { apiKey: pasted } } : {};
        world.file(".scoutline/config.json", JSON.stringify({ version: 1, providers }));
        assertClean(pasted, await world.ok("search", "q", "--no-cache"));
        assert.is(server.requests.at(-1).headers.authorization, `Bearer ${KEY}`);
      }
    }
  }),
);

test(
  "an enterprise token goes to an Enterprise Server alone",
  inWorld(async (world) => {
    const server = await world.serve(() => ({ body: { type: "file", encoding: "base64", content: btoa(KEY) } }));
    Object.assign(world.env, { GH_ENTERPRISE_TOKEN: KEY, GH_TOKEN: "public-token" });
    for (const path of ["", "/api/v3"]) {
      world.env.GITHUB_API_URL = server.url + path;
      assertClean(path, await world.ok("repo", "read", "a/b", "env"));
    }
    assert.equal(
      server.requests.map(({ headers }) => headers.authorization),
      ["Bearer public-token", `Bearer ${KEY}`],
    );
  }),
);

test("a diagnostic hides every parameter that makes a URL private, and a result hides keys alone", () => {
  const urls = ["?jwt=", "#access_token=", ";jsessionid=", "?a=1&AWSAccessKeyId=", "?secret_key=", "?Authorization="];
  for (const text of [...urls.map((rest) => `https://a.example/${rest}hunter2`), 'got "me:hunter2@a.example"']) {
    assert.not.match(maskDiagnostic(text, []), "hunter2");
    assert.is(maskKeys(text, [KEY]), text);
  }
  assert.is(maskDiagnostic("https://a.example/?pageToken=2&design=1", []), "https://a.example/?pageToken=2&design=1");
});

test.run();
