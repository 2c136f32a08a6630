import type { Methods } from "../generated/library.js";
import type { Env, Progress } from "./core/context.js";
import { createMethods } from "./surfaces/library.js";

export type * from "../generated/library.js";
export { type ErrorCode, ScoutlineError } from "./core/errors.js";

export interface ScoutlineOptions {
  /**
   * Keys and settings, in place of `process.env`. A config file is read only if this names its place, with HOME,
   * USERPROFILE or SCOUTLINE_CONFIG_DIR.
   */
  env?: Env;
  /** Sends every request, in place of the built-in HTTP client. */
  fetch?: typeof fetch;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Use this provider first; for a search also a comma list, or "all". */
  provider?: string;
  /** Try only the selected provider. */
  noFallback?: boolean;
  /** Search and read: also start the next provider after this many milliseconds. Both are billed. */
  hedge?: number;
  /** Let the local reader reach any private address, and not only a host that the input names. */
  allowPrivate?: boolean;
  /** Receives the lines that the CLI prints on stderr. */
  onNotice?(line: string): void;
  onProgress?(update: Progress): void;
}

export type Scoutline = Methods<CallOptions | AbortSignal>;

/** Each method resolves to the value that the CLI prints as JSON, or rejects with a `ScoutlineError`. */
export function createScoutline({ env, fetch }: ScoutlineOptions = {}): Scoutline {
  return createMethods({ env: { ...(env ?? process.env) }, fetch }, env !== undefined);
}
