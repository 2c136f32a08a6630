// A process of its own that calls the library or an MCP server many times, as a plan says, and prints the figures.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request as plainRequest } from "node:http";
import { request as secureRequest } from "node:https";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { median } from "./figures.js";
import { handshake, toolCall } from "./mcp-messages.js";

export interface WarmCall {
  method: string;
  /** Each `{n}` becomes a new number on every call. */
  input: object;
  /** What the answer must hold. */
  gives: string;
  /** The same request with nothing around it; a cached call has none. */
  bare?: { url: string; body?: string };
}

export interface Plan {
  /** The library's file, or Node's arguments for the MCP server. */
  start: string | string[];
  calls: WarmCall[];
  samples: number;
  /** The first call is then repeated, and memory is read when it has been made this many times. */
  checkpoints: number[];
}

export interface WarmFigures {
  calls: { ms: number; bareMs: number; addedMs: number }[];
  memory: NodeJS.MemoryUsage[];
}

interface Surface {
  call(method: string, input: object): Promise<unknown>;
  memory(): Promise<NodeJS.MemoryUsage>;
}

function library(path: string): Surface {
  const scoutline = createRequire(path)(path).createScoutline();
  return {
    call: (method, input) => scoutline[method](input),
    async memory() {
      globalThis.gc?.();
      return process.memoryUsage();
    },
  };
}

async function mcp(argv: string[]): Promise<Surface> {
  const server = spawn(process.execPath, argv, { stdio: ["pipe", "pipe", "inherit", "ipc"] });
  server.on("exit", () => process.exit(1));
  const lines = createInterface(server.stdout as Readable)[Symbol.asyncIterator]();
  const ask = async (message: string): Promise<unknown> => {
    (server.stdin as Writable).write(message);
    return (await lines.next()).value;
  };
  await ask(handshake());
  let id = 0;
  return {
    call: (method, input) => ask(toolCall(++id, method, input)),
    async memory() {
      server.send("memory");
      return (await once(server, "message"))[0];
    },
  };
}

async function timeBare({ url, body }: NonNullable<WarmCall["bare"]>): Promise<number> {
  const started = performance.now();
  const send = url.startsWith("https:") ? secureRequest : plainRequest;
  const [reply] = await once(send(url, { method: body ? "POST" : "GET" }).end(body), "response");
  await buffer(reply);
  if (reply.statusCode !== 200) throw new Error(`${url} answered ${reply.statusCode}`);
  return performance.now() - started;
}

let serial = 0;

async function timeCall(surface: Surface, { method, input, gives }: WarmCall): Promise<number> {
  const numbered = JSON.parse(JSON.stringify(input).replaceAll("{n}", String(serial++)));
  const started = performance.now();
  const answer = await surface.call(method, numbered);
  const ms = performance.now() - started;
  const text = JSON.stringify(answer);
  if (!text.includes(gives)) throw new Error(`${method} should give ${gives}, but gave ${text.slice(0, 600)}`);
  return ms;
}

async function follow({ start, calls, samples, checkpoints }: Plan): Promise<WarmFigures> {
  const surface = Array.isArray(start) ? await mcp(start) : library(start);
  const figures: WarmFigures = { calls: [], memory: [] };
  for (const call of calls) {
    const pairs: [number, number][] = [];
    while (pairs.length < 2 * samples)
      pairs.push([await timeCall(surface, call), call.bare ? await timeBare(call.bare) : 0]);
    const warm = pairs.slice(samples);
    figures.calls.push({
      ms: median(warm.map(([ours]) => ours)),
      bareMs: median(warm.map(([, bare]) => bare)),
      addedMs: median(warm.map(([ours, bare]) => ours - bare)),
    });
  }
  let made = 0;
  for (const checkpoint of checkpoints) {
    for (; made < checkpoint; made++) await timeCall(surface, calls[0] as WarmCall);
    figures.memory.push(await surface.memory());
  }
  return figures;
}

follow(JSON.parse(readFileSync(process.argv[2] ?? "", "utf8"))).then((figures) =>
  process.stdout.write(JSON.stringify(figures), () => process.exit(0)),
);
