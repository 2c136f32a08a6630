import { ScoutlineError } from "./errors.js";

export type Env = Readonly<Record<string, string | undefined>>;

/** One answer that went into a result. */
export interface Served {
  provider: string;
  cached: boolean;
  ageMs?: number;
  /** It was fetched just now from the vendor's free tier. */
  free?: boolean;
}

export interface Progress {
  state: string;
  done?: number;
  total?: number;
  /** The id that `jobs resume` takes. */
  job?: string;
}

/** The effects that one CLI run, MCP server or library instance has at its disposal. */
export interface Instance {
  env: Env;
  /** The environment names no home, so the keys and settings in this machine's `config.json` are not this instance's. */
  noConfigFile?: boolean;
  /** Replaces the built-in HTTP client. */
  fetch?: typeof fetch;
  /** Replaces the system's name resolver. */
  resolve?: (hostname: string) => Promise<string[]>;
  now(): number;
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
  instanceMemo: Map<unknown, unknown>;
}

/** How a surface wants one call made. */
export interface CallOptions {
  signal?: AbortSignal;
  /** One provider id or, for a search, a comma list or "all". */
  provider?: string;
  /** The provider was assigned by a batch, not named by the user. */
  assigned?: boolean;
  noFallback?: boolean;
  hedgeMs?: number;
  /** Replaces parts of the usual retry policy. */
  retry?: { count?: number; baseMs?: number; maxMs?: number; jitterMs?: number };
  /** The user wrote the input (command line, manifest, library call), so a private host that it names may be read. */
  namedByUser?: boolean;
  /** Any private address may be read. */
  allowPrivate?: boolean;
  /** One line for the user, apart from the result. */
  notice(line: string): void;
  /** Present under `--verbose`. */
  trace?(line: string): void;
  progress?(update: Progress): void;
  /** Standard input, where the surface can spare it. */
  stdin?(): AsyncIterable<Buffer> & { isTTY?: boolean };
  /** An input field as this surface's users write it: `--max-chars` or `maxChars`. */
  spell(field: string): string;
}

export interface Context extends Instance, CallOptions {
  /** Who answered, filled in by the engine. */
  served: Served[];
  /** A report that is printed whole but should still exit 1 sets `failed`; a fan-out sets `fannedOut`. */
  outcome: { failed?: boolean; fannedOut?: boolean };
  callMemo: Map<unknown, unknown>;
}

const NOT_NEEDED = new ScoutlineError("CANCELLED", "The answer is no longer needed");

/** The error that an aborted signal stands for. */
export const cancellation = ({ reason }: AbortSignal): ScoutlineError =>
  reason instanceof ScoutlineError ? reason : new ScoutlineError("CANCELLED", "The operation was cancelled");

/** Any number of calls may wait on one signal, and Node warns on stderr about more than ten listeners, so they share one. */
const waitingOn = new WeakMap<AbortSignal, Set<() => void>>();

/** Calls `listener` when the signal aborts, or at once if it has. Returns the function that stops listening. */
export function onAbort(signal: AbortSignal | undefined, listener: (error: ScoutlineError) => void): () => void {
  if (signal?.aborted) listener(cancellation(signal));
  if (!signal || signal.aborted) return () => {};
  const waiting = waitingOn.get(signal) ?? new Set();
  if (!waitingOn.has(signal)) {
    waitingOn.set(signal, waiting);
    signal.addEventListener("abort", () => {
      for (const notify of waiting) notify();
    });
  }
  const notify = (): void => listener(cancellation(signal));
  waiting.add(notify);
  return () => waiting.delete(notify);
}

/** Runs `work`, and then cancels whatever it started and left running. */
export async function scoped<T>(parent: Context, work: (ctx: Context) => Promise<T>): Promise<T> {
  const leftovers = new AbortController();
  const stopListening = onAbort(parent.signal, (error) => leftovers.abort(error));
  try {
    return await work({ ...parent, signal: leftovers.signal });
  } finally {
    stopListening();
    leftovers.abort(NOT_NEEDED);
  }
}

function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      stopListening();
      resolve();
    }, ms);
    const stopListening = onAbort(signal, (error) => {
      clearTimeout(timer);
      reject(error);
    });
  });
}

export function createContext(options: Pick<Instance, "env"> & Partial<Instance & CallOptions>): Context {
  const defaults = { now: Date.now, sleep, instanceMemo: new Map(), notice() {}, spell: (field: string) => field };
  return newCall({ ...defaults, ...options });
}

/** The context for one more call on the same instance. */
export function newCall(parent: Instance & CallOptions, options?: Partial<CallOptions>): Context {
  return { ...parent, ...options, served: [], outcome: {}, callMemo: new Map() };
}

export function getOrCreate<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as V;
}

/** Makes `create` run once for each instance. Instances share nothing. */
export const perInstance =
  <T>(create: (ctx: Instance) => T) =>
  (ctx: Instance): T =>
    getOrCreate(ctx.instanceMemo, create, () => create(ctx)) as T;

/** Makes `create` run once for each call, so that a long-lived server sees edited files. */
export const perCall =
  <T>(create: (ctx: Context) => T) =>
  (ctx: Context): T =>
    getOrCreate(ctx.callMemo, create, () => create(ctx)) as T;
