// Where measured processes run: a scratch folder, and environments that lead only to the stand-ins.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { PROVIDERS } from "../../generated/registry.js";
import { StandIns } from "./stand-ins.js";

export const inRepository = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const BIN = inRepository("dist/scoutline.cjs");
export const PROBE = ["--require", inRepository("bench/harness/probe.cjs")];
/** Refuses every socket and lookup beyond loopback. */
export const GUARD = ["--require", inRepository("test/support/offline.cjs")];

/** A documentation address: it counts as public and needs no lookup. It is only ever named to a stand-in. */
export const PUBLIC_SITE = "https://203.0.113.7";

const DEADLINE_MS = 300_000;

export type Variables = Record<string, string>;

export interface Job {
  /** Node's arguments. Each `{n}` becomes a new number on every run, to miss the cache. */
  argv: string[];
  env: Variables;
  /** What stdout must hold. */
  prints: string;
  /** JSON-RPC messages for stdin. The clock then stops at the answer to id 1, not at exit. */
  stdin?: string;
  /** Gives the process an empty home every time. */
  newHome?: boolean;
}

export interface Run {
  ms: number;
  requests: number;
  stdout: string;
  /** What the probe wrote, if it was preloaded. */
  probed: string;
}

export class Stage {
  readonly folder = mkdtempSync(join(tmpdir(), "scoutline-bench-"));
  readonly standIns = new StandIns(this.folder);
  private serial = 0;

  constructor(
    readonly rounds: number,
    /** Keeps only the rows whose names hold this. */
    readonly only: string,
    /** A folder for a CPU profile of each row. */
    readonly profiles?: string,
  ) {}

  file(name: string, content: string | Buffer): string {
    const path = join(this.folder, `${this.serial++}-${name}`);
    writeFileSync(path, content);
    return path;
  }

  /** Trusting a certificate slows Node's start, so only processes that use TLS get this. */
  get trust(): Variables {
    return { NODE_EXTRA_CA_CERTS: this.standIns.certificate };
  }

  home(settings: object = {}): Variables {
    const home = mkdtempSync(join(this.folder, "home-"));
    writeFileSync(
      join(home, "config.json"),
      JSON.stringify({ version: 1, keyless: false, fallbackEnabled: false, ...settings }),
    );
    return { HOME: home, TMPDIR: home, SCOUTLINE_CONFIG_DIR: home, SCOUTLINE_CACHE_DIR: home };
  }

  /** A new home with keys for these providers. Every provider is pointed at the stand-in, with a key or not. */
  env(...keyed: string[]): Variables {
    const env = this.home();
    // For a provider that takes no key, an address is what sets it up; with none it is never called.
    for (const { id, auth } of PROVIDERS.filter((provider) => provider.auth)) {
      env[`SCOUTLINE_${id.toUpperCase()}_BASE_URL`] = `${this.standIns.api}/${id}`;
      if (auth?.env[0] && keyed.includes(id)) env[auth.env[0]] = `bench-key-${id}-0123456789`;
    }
    return env;
  }

  /** Throws unless the process succeeds. */
  async run({ argv, env, prints, stdin, newHome }: Job, preload: string[] = []): Promise<Run> {
    const numbered = (template: string): string => template.replaceAll("{n}", String(this.serial++));
    const before = this.standIns.requests;
    const child = spawn(process.execPath, [...preload, ...argv.map(numbered)], {
      env: { ...env, ...(newHome && this.home()) },
      cwd: this.folder,
      stdio: ["pipe", "pipe", "pipe", "pipe"],
      timeout: DEADLINE_MS,
    });
    // `spawn` returns once the fork is over, whose cost depends on this process and not on the one measured.
    const started = performance.now();
    const chunks: Buffer[] = [];
    let answered: number | undefined;
    child.stdout.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      if (!stdin || answered || !chunk.includes("\n") || !/"id":1\b/.test(String(Buffer.concat(chunks)))) return;
      answered = performance.now();
      child.stdin.end();
    });
    if (stdin) child.stdin.write(numbered(stdin));
    else child.stdin.end();
    const [[status], stderr, probed] = await Promise.all([
      once(child, "close"),
      text(child.stderr),
      text(child.stdio[3] as Readable),
    ]);
    const ms = (answered ?? performance.now()) - started;
    const stdout = Buffer.concat(chunks).toString();
    if (status !== 0 || !stdout.includes(prints)) {
      const output = `${stdout.slice(0, 600)}\n${stderr.slice(-1500)}`;
      throw new Error(`${argv.join(" ")} should exit 0 and print ${prints}, but exited ${status} with:\n${output}`);
    }
    return { ms, requests: this.standIns.requests - before, stdout, probed };
  }

  close(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
