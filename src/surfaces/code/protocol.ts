// What passes between the main thread, which makes the calls, and the thread that runs the script.
// The script has a thread of its own so that a call can block it, as `scoutline_zai` must, while the network goes on.
import type { MessagePort } from "node:worker_threads";

export interface Job {
  /** JavaScript whose value is the script's async function. */
  source: string;
  /** JSON for the prelude: what there is to call. */
  catalogue: string;
  timeoutMs: number;
  port: MessagePort;
  /** Counts the answers that have been posted, for the script's thread to sleep on. */
  posted: Int32Array;
}

export interface Failure {
  kind: "thrown" | "timeout" | "memory" | "stalled";
  message?: string;
  line?: number;
  /** The call whose error the script did not catch. */
  callId?: number;
}

export type FromScript =
  | { type: "call"; id: number; kind: "method" | "tool"; name: string; json: string }
  | { type: "log"; line: string }
  | { type: "done"; json: string }
  | { type: "failed"; failure: Failure };

export interface Answer {
  id: number;
  /** `{value}` or `{error}`. */
  json: string;
}

/** The file name under which the script appears in stack traces. */
export const SCRIPT_NAME = "script.ts";

/** The global in which a script notes the line of its latest loop or `throw`. */
export const LAST_LINE = "__lastLine";
