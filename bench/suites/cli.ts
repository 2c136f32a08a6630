// Every command, each run as a new process.
import { command, compare, type Row, rehearse } from "../harness/compare.js";
import { bareRequest, bareSearch, bareUpload, emptyScript, type Floor } from "../harness/floors.js";
import { image } from "../harness/inputs.js";
import { handshake, toolCall } from "../harness/mcp-messages.js";
import { PUBLIC_SITE, type Stage } from "../harness/stage.js";

const FOCUS = "--focus=shallow channel buoy";
const sized = (kB: number): string => (kB < 1000 ? `${kB} kB` : `${kB / 1000} MB`);

/** Makes rows that each have a home of their own, and a key for one provider. */
const rowsFor =
  (stage: Stage, provider: string) =>
  (name: string, line: string | string[], prints: string, floor: Floor, more: Partial<Row> = {}): Row => ({
    ...command(name, Array.isArray(line) ? line : line.split(" "), stage.env(provider), prints, floor),
    ...more,
  });

function searching(stage: Stage): Row[] {
  const [tavily, zai, request] = [rowsFor(stage, "tavily"), rowsFor(stage, "zai"), bareSearch(stage)];
  const stdin = handshake() + toolCall(1, "search", { query: "tides {n}" });
  return [
    tavily("--help", "--help", "Usage", emptyScript(stage), { target: { ratio: 1.4, aim: 1.15 } }),
    tavily("search, cached", "search tides", "Station 1", emptyScript(stage), { target: { ratio: 1.6, aim: 1.25 } }),
    tavily("search, fresh", "search tides {n}", "Station 1", request, {
      target: { ratio: 1.5, aim: 1.25, peakMB: 80 },
    }),
    zai("search, Z.AI", "search tides {n}", "Station 1", request, { target: { ratio: 1.6, aim: 1.3, requests: 1 } }),
    tavily("search, first in a new home", "search tides", "Station 1", request, { newHome: true }),
    tavily("mcp, start to first search", "mcp", "Station 1", request, { stdin }),
  ];
}

function reading(stage: Stage): Row[] {
  const { api, site } = stage.standIns;
  const row = rowsFor(stage, "tavily");
  const hosted = (name: string, kB: number, ...flags: string[]): Row => {
    const url = `${PUBLIC_SITE}/page/${kB}`;
    const floor = bareRequest(stage, `${api}/tavily/extract`, { urls: [url] });
    const args = ["read", `${url}?v={n}`, "--provider=tavily", "--no-fallback", ...flags];
    return row(`${name}, ${sized(kB)}`, args, "Station", floor, { large: kB > 1000 });
  };
  const local = (name: string, path: string, more: Partial<Row>): Row =>
    row(`read, local, ${name}`, ["read", site + path], "Station 1", bareRequest(stage, site + path), more);
  return [
    ...[100, 5000].flatMap((kB) => [hosted("read, hosted", kB), hosted("read --focus, hosted", kB, FOCUS)]),
    local("100 kB", "/page/100", { target: { ratio: 2 } }),
    local("5 MB", "/page/5000", { large: true }),
    local("PDF of 2 pages", "/pdf/2", {}),
    local("PDF of 200 pages", "/pdf/200", { large: true }),
    row("gather, 5 pages of 50 kB", "gather shallow channel {n} --allow-private", "Station", bareSearch(stage)),
  ];
}

function exploring(stage: Stage): Row[] {
  const { api, site } = stage.standIns;
  const [row, github] = [rowsFor(stage, "tavily"), rowsFor(stage, "github")];
  const hosted = (name: string, limit: number, large: boolean): Row => {
    const url = `${PUBLIC_SITE}/site`;
    const line = `${name} ${url} --limit ${limit} --provider tavily --no-fallback --no-cache`;
    const floor = bareRequest(stage, `${api}/tavily/${name}`, { url, limit });
    return row(`${name}, hosted, ${limit} pages`, line, `/site/${limit - 1}`, floor, { large });
  };
  const local = (name: string): Row =>
    row(
      `${name}, local, 20 pages`,
      `${name} ${site}/site/0 --limit 20`,
      "/site/19",
      bareRequest(stage, `${site}/site/0`),
    );
  const repo = (name: string, line: string, path: string, large = false): Row =>
    github(`repo ${name}`, `repo ${line} --no-cache`, "tation", bareRequest(stage, `${api}/github/repos/${path}`), {
      large,
    });
  const jobs = row("jobs list, 1 job", "jobs list", "tides", emptyScript(stage));
  const detach = command("", ["research", "tides", "--detach"], jobs.env, "job", jobs.floor);
  const research = row("research, ready at once", "research tides {n}", "Station 1", bareSearch(stage));
  return [
    hosted("crawl", 20, false),
    hosted("crawl", 500, true),
    local("crawl"),
    hosted("map", 50, false),
    hosted("map", 5000, true),
    local("map"),
    { ...research, env: { ...research.env, TAVILY_RESEARCH_POLL_INTERVAL_MS: "1" } },
    { ...jobs, prepare: () => rehearse(stage, detach) },
    repo("read, 20 kB", "read ada/r20 a.md", "ada/r20/contents/a.md"),
    repo("tree, 200 entries", "tree ada/r200 --depth 2", "ada/r200/git/trees/HEAD"),
    repo("tree, 50,000 entries", "tree ada/r50000 --depth 2", "ada/r50000/git/trees/HEAD", true),
  ];
}

function seeing(stage: Stage): Row[] {
  return [50, 5000].map((kB) => {
    const path = stage.file("shot.png", image(kB));
    const args = ["vision", "analyze", path];
    return rowsFor(stage, "zai")(`vision analyze, ${sized(kB)}`, args, "harbour", bareUpload(stage, path), {
      target: { ratio: 1.7 },
    });
  });
}

function housekeeping(stage: Stage): Row[] {
  const [row, zai] = [rowsFor(stage, "tavily"), rowsFor(stage, "zai")];
  const [empty, request] = [emptyScript(stage), bareSearch(stage)];
  const uncached = zai("tools, cache off", "tools", "webReader", request);
  const script = 'return scoutline.search({ query: "tides {n}" })';
  return [
    zai("tools, cache on", "tools", "webReader", empty),
    { ...uncached, env: { ...uncached.env, ZAI_MCP_TOOL_CACHE: "0" } },
    zai("tool", "tool webReader", "webReader", empty),
    zai("call", 'call web_search_prime --json {"search_query":"tides-{n}"}', "Station 1", request),
    row("code, no call", ["code", "eval", "return 6 * 7"], "42", empty),
    row("code, one search", ["code", "eval", script], "Station 1", request),
    row("quota", "quota --provider tavily", "Researcher", request),
    row("doctor", "doctor --provider tavily", '"ok"', request),
    row("usage", "usage", "providers", empty),
    row("cache stats", "cache stats", "responseCache", empty),
    row("config get", "config get", "keyless", empty),
    row("schema", "schema", "search", empty),
    row("completions", "completions bash", "complete", empty),
  ];
}

export function cli(stage: Stage): Promise<string> {
  const rows = [searching, reading, exploring, seeing, housekeeping].flatMap((group) => group(stage));
  // With a delay, only the main commands that use the network; their targets are set for no delay.
  const delayed = rows.filter(({ sends, target }) => sends && target).map((row) => ({ ...row, target: undefined }));
  return compare(stage, stage.standIns.delayMs ? delayed : rows);
}
