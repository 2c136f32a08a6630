// Crawls a generated site on loopback at several sizes, to show how time and memory grow with the pages.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { MIB } from "../src/core/limits.js";

export interface CrawlFigures {
  pages: number;
  seconds: number;
  cpuSeconds: number;
  peakMiB: number;
}

const BIN = fileURLToPath(new URL("../dist/scoutline.cjs", import.meta.url));
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';
const CHILDREN = 20;

/** About 12 kB: a menu that every page shares, an article, and links to pages further down. */
function pageAt(number: number): string {
  const links = (first: number): string =>
    Array.from({ length: CHILDREN }, (_, n) => `<li><a href="/page/${first + n}">Page ${first + n}</a></li>`).join("");
  const paragraph = `<p>${`Gauge ${number} records the height of the tide, hour by hour, all year. `.repeat(8)}</p>`;
  return `<title>Page ${number}</title><nav><ul>${links(1)}</ul></nav>
<main><h1>Page ${number}</h1>${paragraph.repeat(18)}<ul>${links(number * CHILDREN + 1)}</ul></main>`;
}

async function crawlOnce(url: string, limit: number): Promise<CrawlFigures> {
  const home = mkdtempSync(join(tmpdir(), "scoutline-bench-"));
  const args = ["--import", REPORT_USAGE, BIN, "crawl", url, "--depth", "5", "--limit", String(limit)];
  const started = performance.now();
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, {
    env: { HOME: home },
    maxBuffer: Infinity,
  }).finally(() => rmSync(home, { recursive: true, force: true }));
  const seconds = (performance.now() - started) / 1000;
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
  return {
    pages: JSON.parse(stdout).totalPages,
    seconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakMiB: (usage.maxRSS * 1024) / MIB,
  };
}

/** Runs the built CLI once for each size. */
export async function benchCrawl(sizes = [200, 2000]): Promise<CrawlFigures[]> {
  const server = createServer(({ url = "" }, response) => {
    const number = /^\/page\/(\d+)$/.exec(url)?.[1];
    response.writeHead(number ? 200 : 404, { "content-type": "text/html" }).end(number && pageAt(Number(number)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const start = `http://127.0.0.1:${(server.address() as AddressInfo).port}/page/0`;
  try {
    const figures: CrawlFigures[] = [];
    for (const size of sizes) figures.push(await crawlOnce(start, size));
    return figures;
  } finally {
    server.close().closeAllConnections();
  }
}
