// Calls to a library instance or an MCP server that is already running.
import { buildSync } from "esbuild";
import { megabytes, verdict } from "../harness/figures.js";
import { visionUrl } from "../harness/floors.js";
import { image } from "../harness/inputs.js";
import { BIN, GUARD, inRepository, PROBE, PUBLIC_SITE, type Stage } from "../harness/stage.js";
import type { Plan, WarmCall, WarmFigures } from "../harness/warm-driver.js";
import { table } from "../table.js";

const MOST_ADDED_MS = 3;
const CHECKPOINTS = [2000, 6000, 10_000];
/** Growth of the heap below this, between the first checkpoint and the last, counts as flat. */
const FLAT_BYTES = 1e6;
/** The guard can stay on here: it costs nothing once the connections are open. */
const NODE_FLAGS = ["--expose-gc", ...GUARD];

function callsOn(stage: Stage): (WarmCall & { name: string; ownWork?: boolean })[] {
  const { api, site } = stage.standIns;
  const [page, picture] = [`${PUBLIC_SITE}/page/10`, image(50)];
  return [
    {
      name: "search, fresh",
      method: "search",
      input: { query: "tides {n}" },
      gives: "Station 1",
      bare: { url: `${api}/tavily/search`, body: "{}" },
    },
    { name: "search, cached", method: "search", input: { query: "tides" }, gives: "Station 1" },
    {
      name: "read, hosted, 10 kB",
      method: "read",
      input: { url: `${page}?v={n}` },
      gives: "Station 1",
      bare: { url: `${api}/tavily/extract`, body: JSON.stringify({ urls: [page] }) },
    },
    {
      name: "repo read, 20 kB",
      method: "repo",
      input: { subcommand: "read", repository: "ada/r20", path: "{n}.md" },
      gives: "Station 1",
      bare: { url: `${api}/github/repos/ada/r20/contents/a.md` },
    },
    {
      name: "vision analyze, 50 kB",
      method: "vision",
      input: { subcommand: "analyze", source: stage.file("shot.png", picture), prompt: "Boat {n}?" },
      gives: "harbour",
      bare: { url: visionUrl(stage), body: JSON.stringify({ image: picture.toString("base64") }) },
    },
    {
      name: "read, local, 100 kB",
      method: "read",
      input: { url: `${site}/page/100?v={n}` },
      gives: "Station 1",
      bare: { url: `${site}/page/100` },
      ownWork: true,
    },
  ];
}

function memoryTable(memory: NodeJS.MemoryUsage[]): string {
  const growth = (memory.at(-1)?.heapUsed ?? Number.NaN) - (memory[0]?.heapUsed ?? Number.NaN);
  return table(
    ["After fresh searches", ...CHECKPOINTS.map(String), "Target"],
    [
      [
        "Live heap",
        ...memory.map(({ heapUsed }) => megabytes(heapUsed)),
        verdict(`flat, within ${megabytes(FLAT_BYTES)}`, growth < FLAT_BYTES),
      ],
      ["Resident", ...memory.map(({ rss }) => megabytes(rss)), ""],
    ],
  );
}

async function warm(stage: Stage, start: Plan["start"]): Promise<string> {
  const delayed = stage.standIns.delayMs > 0;
  const calls = callsOn(stage).slice(0, delayed ? 1 : undefined);
  const plan: Plan = {
    start,
    calls,
    samples: stage.rounds * (delayed ? 2 : 10),
    checkpoints: delayed ? [] : CHECKPOINTS,
  };
  // Compiled beforehand, so that no TypeScript loader shares the library's process.
  const driver = stage.file("driver.cjs", "");
  buildSync({
    entryPoints: [inRepository("bench/harness/warm-driver.ts")],
    bundle: true,
    platform: "node",
    outfile: driver,
  });
  const routing = { search: ["tavily"], reader: ["tavily"], "repository-exploration": ["github"] };
  const env = { ...stage.env("tavily", "zai", "github"), ...stage.home({ routing }), ...stage.trust };
  const { stdout, requests } = await stage.run({
    argv: [...NODE_FLAGS, driver, stage.file("plan.json", JSON.stringify(plan))],
    env,
    prints: "addedMs",
  });
  // Each sample has an untimed twin, and both are made bare as well.
  const wanted = calls.filter(({ bare }) => bare).length * 4 * plan.samples + (plan.checkpoints.at(-1) ?? 0);
  if (requests < wanted) throw new Error(`Only ${requests} of ${wanted} requests were sent: fresh calls met the cache`);
  const figures: WarmFigures = JSON.parse(stdout);
  const rows = figures.calls.map(({ ms, bareMs, addedMs }, n) => [
    calls[n]?.name ?? "",
    ...[addedMs, ms, bareMs].map((each) => each.toFixed(2)),
    delayed || calls[n]?.ownWork ? "" : verdict(`+${MOST_ADDED_MS} ms`, addedMs < MOST_ADDED_MS),
  ]);
  const times = table(["Warm call", "Added, ms", "ms", "Bare request, ms", "Target"], rows);
  return delayed ? times : `${times}\n\n${memoryTable(figures.memory)}`;
}

export const library = (stage: Stage): Promise<string> => warm(stage, inRepository("dist/index.cjs"));

export const mcp = (stage: Stage): Promise<string> =>
  warm(stage, [...NODE_FLAGS, ...PROBE, BIN, "mcp", "--allow-private"]);
