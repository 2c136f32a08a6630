// `npm run bench`: measures the built package against loopback stand-ins, and prints Markdown.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { benchCrawl } from "./crawl.js";
import { BIN, Stage } from "./harness/stage.js";
import { batch } from "./suites/batch.js";
import { cli } from "./suites/cli.js";
import { peers } from "./suites/peers.js";
import { cache, fanOut } from "./suites/scale.js";
import { size } from "./suites/size.js";
import { library, mcp } from "./suites/warm.js";
import { table } from "./table.js";

interface Suite {
  run: (stage: Stage) => string | Promise<string>;
  /** Runs a second time, with the network delay. */
  delayed?: boolean;
  /** Runs only when it is named. */
  optional?: boolean;
}

const { values, positionals, tokens } = parseArgs({
  allowPositionals: true,
  tokens: true,
  options: {
    rounds: { type: "string", default: "5" },
    delay: { type: "string", default: "30" },
    only: { type: "string", default: "" },
    profile: { type: "string" },
    node: { type: "string" },
    pages: { type: "string" },
    faq: { type: "string" },
    help: { type: "boolean" },
  },
});

async function crawl(): Promise<string> {
  const rows = (await benchCrawl()).map(({ pages, seconds, cpuSeconds, peakMiB }) => [
    pages,
    seconds.toFixed(2),
    cpuSeconds.toFixed(2),
    peakMiB.toFixed(0),
  ]);
  return table(["Pages crawled locally", "Seconds", "CPU seconds", "Peak, MiB"], rows);
}

const SUITES: Record<string, Suite> = {
  crawl: { run: crawl },
  cli: { run: cli, delayed: true },
  peers: { run: peers, delayed: true },
  batch: { run: batch, delayed: true },
  mcp: { run: mcp, delayed: true },
  library: { run: library, delayed: true },
  "fan-out": { run: fanOut },
  cache: { run: cache },
  size: { run: size },
  reader: {
    run: async () => (await import("./reader/index.js")).benchReader({ folder: values.pages, every: 4 }),
    optional: true,
  },
  focus: { run: async () => (await import("./focus/index.js")).benchFocus(values.faq), optional: true },
};

const USAGE = `Usage: npm run bench -- [SUITE...] [options]

Suites: ${Object.keys(SUITES).join(", ")}. The last two run only when named.
Needs \`npm run build\` first, and openssl for the stand-in's certificate.

  --rounds N      Timed runs a row; three times that with a target, a third for large inputs (default 5)
  --delay MS      The simulated round trip of the second pass; 0 leaves that pass out (default 30)
  --only TEXT     In cli, peers, fan-out and cache: only the rows whose names hold this
  --profile DIR   In the same suites: also save a CPU profile of each row
  --node PATH     Run under this Node binary
  --pages FOLDER  The marked pages for reader
  --faq FOLDER    The Debian FAQ for focus`;

async function report(names: string[], rounds: number, delayMs: number): Promise<void> {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${(totalmem() / 2 ** 30).toFixed(0)} GiB`;
  console.log(`# Node ${process.version}, ${process.platform} ${process.arch}, ${machine}\n`);
  console.log("Times and ratios are medians. CPU time and peak memory come from one further run.");
  const stage = new Stage(rounds, values.only, values.profile && resolve(values.profile));
  process.on("exit", () => stage.close());
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));
  await stage.standIns.start();
  for (const name of names) {
    const { run, delayed } = SUITES[name] as Suite;
    for (const ms of delayed && delayMs ? [0, delayMs] : [0]) {
      stage.standIns.delayMs = ms;
      console.log(`\n## ${name}${ms ? `, with round trips of ${ms} ms` : ""}\n\n${await run(stage)}`);
    }
  }
}

const [rounds, delayMs] = [Number(values.rounds), Number(values.delay)];
const understood = rounds >= 1 && delayMs >= 0 && positionals.every((name) => Object.hasOwn(SUITES, name));
if (values.help) console.log(USAGE);
else if (!understood || !existsSync(BIN)) {
  console.error(USAGE);
  process.exitCode = 2;
} else if (values.node) {
  const flags = tokens.flatMap((token) =>
    token.kind === "option" && token.name !== "node" ? `--${token.name}=${token.value}` : [],
  );
  const argv = [...process.execArgv, process.argv[1] ?? "", ...positionals, ...flags];
  const { status, error } = spawnSync(values.node, argv, { stdio: "inherit" });
  if (error) throw error;
  process.exitCode = status ?? 1;
} else {
  const usual = Object.keys(SUITES).filter((name) => !SUITES[name]?.optional);
  await report(positionals.length > 0 ? positionals : usual, rounds, delayMs);
}
