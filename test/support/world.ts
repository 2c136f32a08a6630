import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import * as assert from "uvu/assert";
import { PROVIDERS } from "../../generated/registry.js";
import { cancellation, createContext } from "../../src/core/context.js";
import { tryJson } from "../../src/core/json.js";
import { runCli } from "../../src/surfaces/cli/main.js";
import { startServer } from "./server.js";

export const BIN = fileURLToPath(new URL("../../dist/scoutline.cjs", import.meta.url));
export const OFFLINE = fileURLToPath(new URL("offline.cjs", import.meta.url));
export const keyOf = (id) => `test-key-${id}-0123456789`;

const outcome = (status, stdout, stderr) => ({
  status,
  stdout,
  stderr,
  data: tryJson(stdout),
  error: tryJson(stderr.trim().split("\n").at(-1)),
});

/** One test's surroundings: a scratch home, an environment, loopback servers, and a clock that sleeping moves on. */
export class World {
  home = mkdtempSync(join(tmpdir(), "scoutline-"));
  env = { HOME: this.home };
  /** Each sleep that was asked for, in milliseconds. */
  sleeps = [];
  /** Added to the real time. */
  clockAhead = 0;
  /** More for the instance, such as `resolve`, or `sleep: undefined` for real waits. */
  instance = {};
  /** Set to a number to have stdout and stderr be terminals of that width. */
  columns = undefined;
  stdin = "";
  /** Acts as Ctrl-C for the command that `cli` is running. */
  interrupt = () => {};
  #cleanUps = [];

  #instance() {
    const sleep = async (ms, signal) => {
      const wakeAt = Date.now() + this.clockAhead + ms;
      this.sleeps.push(ms);
      await setImmediate();
      if (signal?.aborted) throw cancellation(signal);
      this.clockAhead = Math.max(this.clockAhead, wakeAt - Date.now());
    };
    const all = { env: this.env, now: () => Date.now() + this.clockAhead, sleep, ...this.instance };
    return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  }

  /** A context on a new instance, for calling `invoke` directly. */
  context(options = {}) {
    return createContext({ ...this.#instance(), ...options });
  }

  file(name, content) {
    const path = join(this.home, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  async serve(answer) {
    const server = await startServer(answer);
    this.#cleanUps.push(server.close);
    return server;
  }

  /** Points a provider at a loopback server, with a key unless `key` is false. */
  async provider(id, answer, { key = true } = {}) {
    const server = await this.serve(answer);
    const variable = PROVIDERS.find((provider) => provider.id === id).auth?.env[0];
    if (key && variable) this.env[variable] = keyOf(id);
    this.env[`SCOUTLINE_${id.toUpperCase()}_BASE_URL`] = server.url;
    return server;
  }

  /** Runs a command line in this process, as a new instance. */
  async cli(...args) {
    const written = { stdout: "", stderr: "" };
    const output = (name) => ({
      write: async (text) => {
        written[name] += text;
      },
      flushed: async () => {},
      columns: () => this.columns,
    });
    const terminal = {
      stdout: output("stdout"),
      stderr: output("stderr"),
      stdin: () => Readable.from([Buffer.from(this.stdin)]),
      onInterrupt: (listener) => {
        this.interrupt = listener;
      },
    };
    const status = await runCli(args, terminal, this.#instance());
    return outcome(status, written.stdout, written.stderr);
  }

  /** The JSON, or else the text, of a command that must succeed. */
  async ok(...args) {
    const result = await this.cli(...args);
    assert.is(result.status, 0, result.stderr);
    return result.data ?? result.stdout;
  }

  /** The error envelope of a command that must fail with `code`. */
  async fails(code, ...args) {
    const { status, stdout, stderr, error } = await this.cli(...args);
    assert.is(error?.code, code, `wanted ${code}, got exit ${status}: ${stderr}`);
    assert.is.not(status, 0);
    assert.is(stdout, "");
    return error;
  }

  /** Starts the built CLI as a process of its own. `child.done` gives its outcome. */
  spawn(...args) {
    const child = spawn(process.execPath, ["--require", OFFLINE, BIN, ...args], { env: this.env, cwd: this.home });
    const text = async (stream) => Buffer.concat(await stream.toArray()).toString();
    child.done = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]).then(
      ([[status], out, err]) => outcome(status, out, err),
    );
    this.#cleanUps.push(() => child.kill("SIGKILL"));
    return child;
  }

  close() {
    for (const cleanUp of this.#cleanUps) cleanUp();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Wraps a test so that it gets a world of its own: `test("…", inWorld(async (world) => { … }))`. */
export const inWorld = (run) => async () => {
  const world = new World();
  try {
    await run(world);
  } finally {
    world.close();
  }
};

/** A Tavily search reply. */
export const hits = (...urls) => ({
  body: { results: urls.map((url) => ({ title: `Title of ${url}`, url, content: "summary" })) },
});

/** Answers Tavily's extract call with this text. */
export const extracted = (text) => (request) => ({
  body: { results: [{ url: request.json.urls[0], title: "Page", raw_content: text }] },
});
