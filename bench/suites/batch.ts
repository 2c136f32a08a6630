import { rehearse, type Usage } from "../harness/compare.js";
import { median, megabytes, verdict } from "../harness/figures.js";
import { image, times } from "../harness/inputs.js";
import { BIN, type Job, PROBE, type Stage } from "../harness/stage.js";
import { table } from "../table.js";

const CONCURRENCY = 8;
const THINKING_MS = 100;

type Operation = (n: number) => { command: string; provider: string; input: object };

const search: Operation = (n) => ({ command: "search", provider: "tavily", input: { query: `tides ${n}` } });

function jobOf(stage: Stage, count: number, operation: Operation): Job {
  const operations = times(count, (n) => ({ name: `op-${n}`, ...operation(n) }));
  const manifest = stage.file("manifest.json", JSON.stringify({ schemaVersion: 1, operations }));
  return {
    argv: [BIN, "batch", manifest, `--concurrency=${CONCURRENCY}`],
    env: { ...stage.env("tavily", "zai", "github"), ...stage.trust },
    prints: `"ok":${count},`,
    newHome: true,
  };
}

async function againstIdeal(stage: Stage): Promise<string> {
  const { standIns } = stage;
  const job = jobOf(stage, 200, search);
  const idealMs = (200 / CONCURRENCY) * (THINKING_MS + standIns.delayMs);
  await rehearse(stage, jobOf(stage, 1, search));
  standIns.thinkingMs = { tavily: THINKING_MS };
  const taken: number[] = [];
  while (taken.length < stage.rounds / 3) taken.push((await stage.run(job)).ms);
  standIns.thinkingMs = {};
  const ratio = median(taken) / idealMs;
  const target = standIns.delayMs ? "" : `${verdict("1.2×", ratio <= 1.2)}; aim ${verdict("1.08×", ratio <= 1.08)}`;
  return table(
    ["Work", "Ratio", "ms", "Ideal, ms", "Target"],
    [[`200 searches of ${THINKING_MS} ms`, `${ratio.toFixed(2)}×`, median(taken).toFixed(0), idealMs, target]],
  );
}

async function throughput(stage: Stage): Promise<string> {
  const [site, source] = [stage.standIns.site, stage.file("shot.png", image(50))];
  const file = { subcommand: "read", repository: "ada/r20" };
  const work: [string, number, Operation][] = [
    ["searches", 1000, search],
    ["searches", 10_000, search],
    [
      "local reads of 100 kB",
      100,
      (n) => ({ command: "read", provider: "local", input: { url: `${site}/page/100?v=${n}` } }),
    ],
    ["repo reads of 20 kB", 100, (n) => ({ command: "repo", provider: "github", input: { ...file, path: `${n}.md` } })],
    [
      "images of 50 kB",
      100,
      (n) => ({ command: "vision", provider: "zai", input: { subcommand: "analyze", source, prompt: `Boat ${n}?` } }),
    ],
  ];
  const rows: string[][] = [];
  for (const [name, count, operation] of work) {
    await rehearse(stage, jobOf(stage, 1, operation));
    const { ms, probed, requests } = await stage.run(jobOf(stage, count, operation), PROBE);
    if (requests < count) throw new Error(`${count} ${name} sent only ${requests} requests`);
    const { cpuMs, peakBytes }: Usage = JSON.parse(probed);
    rows.push([`${count} ${name}`, ms.toFixed(0), (cpuMs / count).toFixed(2), megabytes(peakBytes)]);
  }
  return table(["Answered at once, one run", "ms", "CPU ms an operation", "Peak"], rows);
}

export async function batch(stage: Stage): Promise<string> {
  const ideal = `${CONCURRENCY} operations at a time.\n\n${await againstIdeal(stage)}`;
  return stage.standIns.delayMs ? ideal : `${ideal}\n\n${await throughput(stage)}`;
}
