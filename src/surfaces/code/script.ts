// The main thread's side of a script: compiles it, makes its calls, and turns its end into a value or an error.
import { MessageChannel, Worker } from "node:worker_threads";
import { type Context, newCall, onAbort } from "../../core/context.js";
import { ScoutlineError } from "../../core/errors.js";
import { tryJson } from "../../core/json.js";
import { LIMITS, MAX_TIMER_MS, nameLimit } from "../../core/limits.js";
import { ellipsize } from "../../core/text.js";
import { presentable } from "../../operations/invoke.js";
import { callMethod } from "../methods.js";
import { callRawTool, catalogue } from "./catalogue.js";
import { atLine, compile, linesIn } from "./compile.js";
import type { Answer, Failure, FromScript, Job } from "./protocol.js";

/** The sandbox keeps its own deadline. This is for a script stuck where it cannot look at the clock. */
const BACKSTOP_MS = 3000;

function errorOf(
  { kind, message = "", line, callId }: Failure,
  timeoutMs: number,
  callErrors: Map<number, ScoutlineError>,
): ScoutlineError {
  const where = atLine(line);
  const uncaught = callErrors.get(callId ?? 0);
  if (uncaught) return uncaught.with({ message: `The script failed${where}: ${uncaught.message}` });
  if (kind === "timeout") {
    return new ScoutlineError("TIMEOUT_ERROR", `The script was still running${where} after ${timeoutMs} ms`, {
      help: "Raise --timeout.",
    });
  }
  const causes = {
    memory: `it passed ${nameLimit(LIMITS.script)}`,
    stalled: "it waits for a promise that nothing will settle",
    thrown: ellipsize(message, 2000),
  };
  return new ScoutlineError("SCRIPT_ERROR", `The script failed${where}: ${causes[kind]}`);
}

export async function runScript(
  script: string,
  timeoutMs: number,
  log: (line: string) => void,
  ctx: Context,
): Promise<unknown> {
  const source = compile(script);
  const { location } = await import("./thread.js");
  const { port1: port, port2 } = new MessageChannel();
  const posted = new Int32Array(new SharedArrayBuffer(4));
  const scoutlineJob: Job = { source, catalogue: JSON.stringify(catalogue(ctx)), timeoutMs, port: port2, posted };
  const worker = new Worker(location, {
    workerData: { scoutlineJob },
    transferList: [port2],
    env: {},
    resourceLimits: { stackSizeMb: 16 },
  });
  const ended = new AbortController();
  const callErrors = new Map<number, ScoutlineError>();

  const serve = async ({ id, kind, name, json }: Extract<FromScript, { type: "call" }>): Promise<void> => {
    // A script's URLs may come from pages that it has read, so they are not the user's own word.
    const own = newCall(ctx, { signal: ended.signal, namedByUser: false, stdin: undefined, spell: (field) => field });
    let outcome: object;
    try {
      outcome = { value: await (kind === "method" ? callMethod : callRawTool)(name, tryJson(json), own) };
    } catch (thrown) {
      const error = await presentable(thrown, own);
      callErrors.set(id, error);
      outcome = { error: { message: error.message, code: error.code, help: error.help, statusCode: error.statusCode } };
    }
    port.postMessage({ id, json: JSON.stringify(outcome) } satisfies Answer);
    Atomics.add(posted, 0, 1);
    Atomics.notify(posted, 0);
  };

  let backstop: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      // The engine may blame the line after the last, which is the wrapper's.
      const fail = ({ line, ...failure }: Failure): void =>
        reject(errorOf({ ...failure, line: line && Math.min(line, linesIn(script)) }, timeoutMs, callErrors));
      backstop = setTimeout(fail, Math.min(timeoutMs + BACKSTOP_MS, MAX_TIMER_MS), { kind: "timeout" });
      onAbort(ctx.signal, reject);
      worker.on("error", reject);
      port.on("message", (message: FromScript) => {
        if (message.type === "call") void serve(message);
        else if (message.type === "log") log(message.line);
        else if (message.type === "done") resolve(tryJson(message.json) ?? null);
        else fail(message.failure);
      });
    });
  } finally {
    clearTimeout(backstop);
    ended.abort();
    port.close();
    void worker.terminate();
  }
}
