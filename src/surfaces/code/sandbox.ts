// Runs a script in QuickJS, on the script's own thread. The thread ends with the script, so no handle is ever freed.
import { receiveMessageOnPort } from "node:worker_threads";
import variant from "@jitl/quickjs-singlefile-cjs-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import { isRecord } from "../../core/json.js";
import { LIMITS, MIB } from "../../core/limits.js";
import { PRELUDE } from "./prelude.js";
import { type Answer, type Failure, type FromScript, type Job, LAST_LINE, SCRIPT_NAME } from "./protocol.js";

declare const WebAssembly: { Memory: new (size: { initial: number; maximum: number }) => { buffer: ArrayBuffer } };

const PAGE_BYTES = 65_536;
/** What the engine itself takes before a script starts. */
const ENGINE_BYTES = 16 * MIB;
const STACK_BYTES = MIB;

const lineIn = (stack: string): number | undefined =>
  Number(stack.split(`${SCRIPT_NAME}:`)[1]?.match(/^\d+/)) || undefined;

class Stopped extends Error {
  constructor(readonly failure: Failure) {
    super(failure.kind);
  }
}

/** The calls that are out, and the answers that have come back. */
class Calls {
  /** Where in the script each call that is out was made. */
  readonly lines = new Map<number, number | undefined>();
  private readonly arrived: Answer[] = [];

  constructor(
    private readonly job: Job,
    private readonly deadline: number,
  ) {}

  /** Blocks until the answer to `id`, or with no `id` any answer, is here. */
  take(id?: number): Answer {
    for (;;) {
      const index = this.arrived.findIndex((answer) => id === undefined || answer.id === id);
      const [answer] = index < 0 ? [] : this.arrived.splice(index, 1);
      if (answer && this.lines.delete(answer.id)) return answer;
      const posted = Atomics.load(this.job.posted, 0);
      const received = receiveMessageOnPort(this.job.port);
      if (received) this.arrived.push(received.message);
      else if (Atomics.wait(this.job.posted, 0, posted, Math.max(0, this.deadline - Date.now())) === "timed-out") {
        throw new Stopped({ kind: "timeout", line: id ? this.lines.get(id) : [...this.lines.values()][0] });
      }
    }
  }
}

function hostObject(vm: QuickJSContext, { port }: Job, calls: Calls): QuickJSHandle {
  const post = (message: FromScript): void => port.postMessage(message);
  let logged = 0;
  const methods: Record<string, (...args: string[]) => QuickJSHandle> = {
    send(id, kind, name = "", json = "", stack = "") {
      calls.lines.set(Number(id), lineIn(stack));
      post({ type: "call", id: Number(id), kind: kind === "method" ? kind : "tool", name, json });
      return vm.undefined;
    },
    wait(id) {
      try {
        return vm.newString(calls.take(Number(id)).json);
      } catch (error) {
        // Said here, since the script could catch anything that is thrown at it.
        if (error instanceof Stopped) post({ type: "failed", failure: error.failure });
        throw error;
      }
    },
    log(line = "") {
      // Each line costs the host something beyond its text.
      logged += line.length + 64;
      if (logged > LIMITS.input.bytes) throw new Error("The script has logged more than 16 MiB");
      post({ type: "log", line });
      return vm.undefined;
    },
  };
  const host = vm.newObject();
  for (const [name, method] of Object.entries(methods)) {
    vm.setProp(
      host,
      name,
      vm.newFunction(name, (...args) => method(...args.map((arg) => vm.getString(arg)))),
    );
  }
  return host;
}

function failureOf(thrown: unknown, lastLine: number): Failure {
  if (!isRecord(thrown) || typeof thrown.message !== "string" || !("name" in thrown)) {
    return {
      kind: "thrown",
      message: `Uncaught ${JSON.stringify(thrown)}`,
      line: thrown === null ? undefined : lastLine,
    };
  }
  const { name, message, stack, callId } = thrown;
  const line = lineIn(String(stack));
  if (message === "out of memory") return { kind: "memory", line };
  if (name === "InternalError" && message === "interrupted") return { kind: "timeout", line: lastLine || line };
  return { kind: "thrown", message: `${name}: ${message}`, line, callId: Number(callId) };
}

function execute(vm: QuickJSContext, job: Job): string {
  const deadline = Date.now() + job.timeoutMs;
  const calls = new Calls(job, deadline);
  const stop = (error: QuickJSHandle): never => {
    // Reading the error runs code in the sandbox, which must not itself be interrupted.
    vm.runtime.removeInterruptHandler();
    throw new Stopped(failureOf(vm.dump(error), vm.getNumber(vm.getProp(vm.global, LAST_LINE))));
  };
  const settled = <T>(result: { value: T; error?: undefined } | { error: QuickJSHandle }): T =>
    result.error ? stop(result.error) : result.value;
  const call = (callee: QuickJSHandle, ...args: QuickJSHandle[]): QuickJSHandle =>
    settled(vm.callFunction(callee, vm.undefined, args));

  vm.runtime.setMaxStackSize(STACK_BYTES);
  const bridge = call(
    settled(vm.evalCode(PRELUDE, "prelude.js")),
    hostObject(vm, job, calls),
    vm.newString(job.catalogue),
  );
  vm.runtime.setInterruptHandler(() => Date.now() > deadline);
  const promise = call(vm.getProp(bridge, "start"), settled(vm.evalCode(job.source, SCRIPT_NAME, { type: "global" })));
  const deliver = vm.getProp(bridge, "deliver");
  for (;;) {
    settled(vm.runtime.executePendingJobs());
    const state = vm.getPromiseState(promise);
    if (state.type === "fulfilled") return vm.getString(state.value);
    if (state.type === "rejected") stop(state.error);
    if (calls.lines.size === 0) throw new Stopped({ kind: Date.now() > deadline ? "timeout" : "stalled" });
    const { id, json } = calls.take();
    vm.newString(json).consume((text) => call(deliver, vm.newNumber(id), text));
  }
}

export async function runJob(job: Job): Promise<void> {
  // QuickJS cannot measure its own allocations under WebAssembly, so the limit is put on the memory that it runs in.
  const wasmMemory = new WebAssembly.Memory({
    initial: ENGINE_BYTES / PAGE_BYTES,
    maximum: (ENGINE_BYTES + LIMITS.script.bytes) / PAGE_BYTES,
  });
  const engine = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  let message: FromScript;
  try {
    message = { type: "done", json: execute(engine.newContext(), job) };
  } catch (error) {
    const failure: Failure = error instanceof Stopped ? error.failure : { kind: "thrown", message: String(error) };
    // With no memory left, QuickJS cannot even build the error that says so.
    const exhausted = failure.kind === "thrown" && !failure.line && wasmMemory.buffer.byteLength > LIMITS.script.bytes;
    message = { type: "failed", failure: exhausted ? { kind: "memory" } : failure };
  }
  job.port.postMessage(message);
}
