// The local reader beside its peers, and how its cost grows.
// Alone: node --import tsx bench/reader/index.ts [FOLDER [EVERY]]

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { table } from "../table.js";
import { BASELINE, EXTRACTORS, hasPeers, OURS } from "./extractors.js";
import { SHAPES } from "./growth.js";
import type { Cost, Quality } from "./measure.js";

export interface ReaderBench {
  /** Marked pages, as `npm run train` takes them. Without it only growth is measured. */
  folder?: string;
  /** Takes one page in this many. */
  every?: number;
}

const MEASURE = fileURLToPath(new URL("measure.ts", import.meta.url));

function measure<Result>(...args: (string | number)[]): Result {
  const argv = ["--import", "tsx", MEASURE, ...args.map(String)];
  // The peers log as they go, so the result is the last line.
  const output = execFileSync(process.execPath, argv, { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
  return JSON.parse(output.slice(output.lastIndexOf("\n")));
}

function comparison(folder: string, every: number): string {
  const names = hasPeers() ? Object.keys(EXTRACTORS) : [OURS];
  const results = new Map(names.map((name) => [name, measure<Quality>("quality", name, folder, every)]));
  const [ours, baseline] = [results.get(OURS) as Quality, results.get(BASELINE)];
  const rows = [...results].map(([name, { f1, cpuMs }]) => [
    name,
    ...Object.values(f1).map((score) => score.toFixed(3)),
    `${cpuMs.toFixed(1)} ms`,
  ]);
  const verdict = baseline
    ? `${OURS} takes ${(baseline.cpuMs / ours.cpuMs).toFixed(1)} times less CPU than ${BASELINE}.`
    : "To measure the peers too, run `npm ci` in bench/peers.";
  return `${table([`Word F1, ${ours.pages} pages`, ...Object.keys(ours.f1), "CPU a page"], rows)}\n\n${verdict}`;
}

function growth(): string {
  const shown = ({ kB, cpuMs, peakMiB }: Cost): string =>
    `${kB.toFixed(0)} kB, ${cpuMs.toFixed(0)} ms, ${peakMiB.toFixed(0)} MiB`;
  const rows = Object.keys(SHAPES).map((shape) => [
    shape,
    ...[1, 10].map((scale) => shown(measure("cost", shape, scale))),
  ]);
  return table(["Shape", "Size, CPU, memory", "Ten times larger"], rows);
}

/** The figures, as Markdown. */
export const benchReader = ({ folder, every = 1 }: ReaderBench = {}): string =>
  [...(folder ? [comparison(folder, every)] : []), growth()].join("\n\n");

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(benchReader({ folder: process.argv[2], every: Number(process.argv[3] ?? 1) }));
