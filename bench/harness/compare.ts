// Times whole processes in turn with their floors, so that the machine's noise falls on both.
import { table } from "../table.js";
import { median, megabytes, verdict } from "./figures.js";
import type { Floor } from "./floors.js";
import { BIN, GUARD, type Job, PROBE, type Run, type Stage, type Variables } from "./stage.js";

export interface Target {
  ratio?: number;
  aim?: number;
  addedMs?: number;
  peakMB?: number;
  requests?: number;
}

export interface Row extends Job {
  name: string;
  floor: Floor;
  target?: Target;
  /** Takes seconds, so it gets a third of the rounds. A row with a target gets three times as many. */
  large?: boolean;
  /** Whether it should reach a stand-in. If not, it may do so only while it warms up. */
  sends: boolean;
  prepare?: () => Promise<unknown>;
}

export interface Usage {
  cpuMs: number;
  peakBytes: number;
}

/** A row for the built CLI, which trusts the stand-in's certificate only if its floor does. */
export const command = (name: string, args: string[], env: Variables, prints: string, floor: Floor): Row => ({
  name,
  argv: [BIN, ...args],
  env: { ...env, ...floor.env },
  prints,
  floor,
  sends: floor.name !== "empty script",
});

/** A first run behind the guard, to fill the caches and to show that the job needs nothing beyond loopback. */
export const rehearse = (stage: Stage, job: Job): Promise<Run> =>
  stage.run({ ...job, env: { ...job.env, ...stage.trust } }, GUARD);

export const usageOf = async (stage: Stage, job: Job): Promise<Usage> =>
  JSON.parse((await stage.run(job, PROBE)).probed);

function verdicts({ ratio, aim, addedMs, peakMB, requests }: Target, seen: Required<Omit<Target, "aim">>): string {
  return [
    ratio && verdict(`${ratio}×`, seen.ratio <= ratio),
    aim && `aim ${aim}×: ${seen.ratio <= aim ? "met" : "not met"}`,
    addedMs && verdict(`+${addedMs} ms (is ${seen.addedMs.toFixed(0)})`, seen.addedMs <= addedMs),
    peakMB && verdict(`${peakMB} MB`, seen.peakMB < peakMB),
    requests && verdict(`${requests} request`, seen.requests <= requests),
  ]
    .filter(Boolean)
    .join("; ");
}

async function measure(stage: Stage, row: Row): Promise<(string | number)[]> {
  const { name, floor, target, large } = row;
  console.error(`… ${name}`);
  await row.prepare?.();
  await rehearse(stage, row);
  await rehearse(stage, floor);
  const [usage, floorUsage] = [await usageOf(stage, row), await usageOf(stage, floor)];
  if (stage.profiles) {
    const file = `${name.replace(/\W+/g, "-")}.cpuprofile`;
    await stage.run(row, ["--cpu-prof", `--cpu-prof-dir=${stage.profiles}`, `--cpu-prof-name=${file}`]);
  }
  const pairs: { ours: Run; bare: Run }[] = [];
  const rounds = Math.ceil(stage.rounds * (large ? 1 / 3 : target ? 3 : 1));
  while (pairs.length < rounds) pairs.push({ ours: await stage.run(row), bare: await stage.run(floor) });
  if (pairs.some(({ ours }) => ours.requests > 0 !== row.sends)) {
    throw new Error(`"${name}" should ${row.sends ? "always" : "never"} send a request`);
  }
  const middle = (figure: (pair: { ours: Run; bare: Run }) => number): number => median(pairs.map(figure));
  const seen = {
    ratio: middle(({ ours, bare }) => ours.ms / bare.ms),
    addedMs: middle(({ ours, bare }) => ours.ms - bare.ms),
    requests: middle(({ ours }) => ours.requests),
    peakMB: usage.peakBytes / 1e6,
  };
  return [
    name,
    `${seen.ratio.toFixed(2)}×`,
    middle(({ ours }) => ours.ms).toFixed(0),
    `${middle(({ bare }) => bare.ms).toFixed(0)}, ${floor.name}`,
    `${usage.cpuMs.toFixed(0)} (${floorUsage.cpuMs.toFixed(0)})`,
    `${megabytes(usage.peakBytes)} (${megabytes(floorUsage.peakBytes)})`,
    seen.requests,
    verdicts(target ?? {}, seen),
  ];
}

export async function compare(stage: Stage, rows: Row[]): Promise<string> {
  const lines: (string | number)[][] = [];
  for (const row of rows) if (row.name.includes(stage.only)) lines.push(await measure(stage, row));
  return table(["Work", "Ratio", "ms", "Floor, ms", "CPU ms (floor)", "Peak (floor)", "Requests", "Target"], lines);
}
