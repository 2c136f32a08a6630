// One measurement in a process of its own, so that no other's heap or compiled code is counted. Prints JSON.
import { markedPages, meansByType, readMarked, wordF1 } from "../../training/pages.js";
import { EXTRACTORS } from "./extractors.js";
import { SHAPES } from "./growth.js";

export interface Quality {
  pages: number;
  f1: Record<string, number>;
  cpuMs: number;
}

export interface Cost {
  kB: number;
  cpuMs: number;
  /** How far the process's peak resident size rose. */
  peakMiB: number;
}

async function timed(work: () => string | Promise<string>): Promise<{ text: string; cpuMs: number }> {
  const before = process.cpuUsage();
  const text = await work();
  const { user, system } = process.cpuUsage(before);
  return { text, cpuMs: (user + system) / 1000 };
}

async function quality(name: string, folder: string, every: number): Promise<Quality> {
  const extract = await (EXTRACTORS[name] as (typeof EXTRACTORS)[string])();
  const pages = markedPages(folder).filter((_, i) => i % every === 0);
  const scores = [];
  let total = 0;
  for (const page of pages) {
    const html = page.html();
    // An extractor that throws has found nothing.
    const { text, cpuMs } = await timed(() => (async () => extract(html))().catch(() => ""));
    scores.push({ type: page.type, score: wordF1(text, page.text) });
    total += cpuMs;
  }
  return { pages: pages.length, f1: meansByType(scores), cpuMs: total / pages.length };
}

async function cost(shape: string, scale: number): Promise<Cost> {
  const pageAt = SHAPES[shape] as (typeof SHAPES)[string];
  const html = pageAt(scale);
  const peakBefore = process.resourceUsage().maxRSS;
  await readMarked(html);
  const peakMiB = (process.resourceUsage().maxRSS - peakBefore) / 1024;
  const times = [];
  for (let run = 0; run < 7; run++) times.push((await timed(() => readMarked(html))).cpuMs);
  return { kB: html.length / 1000, cpuMs: times.sort((a, b) => a - b)[3] as number, peakMiB };
}

const [what, name = "", ...rest] = process.argv.slice(2);
const result =
  what === "cost" ? await cost(name, Number(rest[0])) : await quality(name, rest[0] ?? "", Number(rest[1]));
process.stdout.write(`\n${JSON.stringify(result)}`);
