// Nothing that a provider or a site sends can drive the terminal, in any text mode.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { inWorld } from "../support/world.js";
import { zai } from "../surfaces/stand-ins.js";

const NASTY = "a\x1b]0;title\x07b\x1b[2Jc\x9b2Jd\r\x08\x7fe";
const URL = `https://example.com/${NASTY}`;

async function hostile(world) {
  const row = { url: URL, title: NASTY, content: NASTY, raw_content: `# ${NASTY}\n\n${NASTY}`, published_date: NASTY };
  await world.provider("tavily", ({ path, json }) => {
    if (json?.query === "refused") return { status: 400, body: { error: NASTY } };
    if (path === "/usage") return { body: { key: { usage: 1 }, account: { current_plan: NASTY } } };
    const job = { request_id: "job-1", status: "completed", content: row.raw_content, sources: [row] };
    return { body: path.startsWith("/research") ? job : { results: [path === "/map" ? URL : row] } };
  });
  const tool = { name: "webReader", description: NASTY, inputSchema: { properties: { [NASTY]: { type: NASTY } } } };
  const content = [{ type: "text", text: JSON.stringify({ [NASTY]: NASTY }) }];
  await world.provider("zai", (request) =>
    request.json?.method?.startsWith("tools/")
      ? { body: { id: request.json.id, result: { tools: [tool], content } } }
      : zai(request, NASTY),
  );
  await world.provider("github", () => ({
    body: {
      type: "file",
      encoding: "base64",
      content: btoa(NASTY),
      truncated: false,
      tree: [{ path: NASTY, sha: "1", type: "blob" }],
    },
  }));
}

const COMMANDS = [
  ["tavily", "search", "q"],
  ["tavily", "read", "https://example.com/"],
  ["tavily", "read", "https://example.com/", "--outline"],
  ["tavily", "crawl", "https://example.com/"],
  ["tavily", "map", "https://example.com/"],
  ["tavily", "research", NASTY],
  ["tavily", "jobs", "list"],
  ["tavily", "quota"],
  ["github", "repo", "tree", "a/b"],
  ["github", "repo", "read", "a/b", "c"],
  ["zai", "vision", "analyze", "conformance/pictures/chart.png"],
  ["zai", "tool", "webReader"],
  ["zai", "tools", "--full"],
  ["zai", "call", "webReader", "--json", '{"url":"https://example.com/"}'],
];
const FAILING = [
  ["tavily", "search", "refused"],
  ["tavily", "read", NASTY],
  ["zai", "vision", "analyze", NASTY],
];

for (const mode of ["compact", "markdown", "refs", "tty"]) {
  test(
    `-O ${mode}`,
    inWorld(async (world) => {
      await hostile(world);
      world.env.NO_COLOR = "1";
      for (const command of [...COMMANDS, ...FAILING]) {
        const { status, stdout, stderr } = await world.cli(
          "--provider",
          ...command,
          "--no-fallback",
          "--verbose",
          "-O",
          mode,
        );
        assert.is(status, Number(FAILING.includes(command)), stderr);
        assert.not.match(stdout + stderr, /[^\P{Cc}\n\t]/u, `${command[1]}: ${JSON.stringify(stdout + stderr)}`);
      }
    }),
  );
}

test.run();
