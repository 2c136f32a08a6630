// An operation's way to an answer: `supply` routes an order, and `ask` puts it to one provider or that provider's cache.
import type { CapabilityId } from "../../generated/ids.js";
import { type Context, perCall } from "../core/context.js";
import { hasFault } from "../core/errors.js";
import type { RequestOf, ResultOf, Task } from "../core/tasks.js";
import { entryName, readEntry } from "../store/cache.js";
import { baseUrlsOf } from "./base-url.js";
import { refusedOption, type Split, splitOptions } from "./options.js";
import { route } from "./route.js";
import { lineUp } from "./select.js";
import type { Candidate } from "./setup.js";

export interface Order<T extends Task, Value> {
  capability: CapabilityId;
  task: T;
  request: RequestOf<T>;
  /** The KIND in the cache's file names. Without it, answers are neither cached nor shared. */
  kind?: string;
  noCache?: boolean;
  /** Shortens the cache's time to live. */
  maxAgeMs?: number;
  /** A URL that the provider would be given. */
  url?: string;
  hedges?: boolean;
  /** Folds the options that we apply ourselves into the request. */
  prepare?(split: Split<RequestOf<T>>, candidate: Candidate): RequestOf<T>;
  /** Our own deadline for the call. A provider that is told of it gets a little longer to report. */
  timeoutMs?: number;
  /** Turns the normalizer's result into what is cached. It throws for a false success. */
  accept(result: ResultOf<T>, wire: RequestOf<T>): Value | Promise<Value>;
  /** The value when the provider reports "no results" as an error. */
  whenEmpty?: Value;
  /** An empty value is not cached. */
  isEmpty?(value: Value): boolean;
  /** Where the value really came from, if a redirect may have led somewhere private. */
  sourceOf?(value: Value): string;
}

export interface Supplied<T extends Task, Value> extends Split<RequestOf<T>> {
  value: Value;
}

/** The cache's file name for a request. It covers all that changes the answer. */
export const cacheName = ({ env }: Context, { provider, key }: Candidate, kind: string, request: object): string =>
  entryName(kind, provider.id, key, { ...request, bases: baseUrlsOf(env, provider) });

/** Entries that routing has looked at, so that they are not read twice. */
const entriesSeen = perCall(() => new Map<string, ReturnType<typeof readEntry>>());

function plan<T extends Task, Value>(ctx: Context, candidate: Candidate, order: Order<T, Value>) {
  const split = splitOptions(candidate, order.request);
  const wire = order.prepare?.(split, candidate) ?? split.wire;
  const name = order.kind && cacheName(ctx, candidate, order.kind, wire);
  const entry =
    name && !order.noCache ? (entriesSeen(ctx).get(name) ?? readEntry(ctx, name, order.maxAgeMs)) : undefined;
  if (name && entry) entriesSeen(ctx).set(name, entry);
  return { split: { ...split, wire }, name, entry };
}

export function isCached<T extends Task, Value>(ctx: Context, candidate: Candidate, order: Order<T, Value>): boolean {
  try {
    return plan(ctx, candidate, order).entry !== undefined;
  } catch (error) {
    // A bad base URL is reported when this provider's turn comes.
    if (hasFault(error, "setup")) return false;
    throw error;
  }
}

/** Puts first the provider whose answer is cached, since the selection may have changed since. */
export async function preferCached<T extends Task, Value>(ctx: Context, order: Order<T, Value>): Promise<Context> {
  const { candidates, pin } = await lineUp(ctx, order);
  if (pin && !ctx.assigned) return ctx;
  const holder = candidates.find((one) => !refusedOption(one, order.request) && isCached(ctx, one, order));
  return holder ? { ...ctx, provider: holder.provider.id } : ctx;
}

export async function ask<T extends Task, Value>(
  ctx: Context,
  candidate: Candidate,
  order: Order<T, Value>,
): Promise<Supplied<T, Value>> {
  const provider = candidate.provider.id;
  const { split, name, entry } = plan(ctx, candidate, order);
  if (entry) {
    ctx.trace?.(`${provider}: answered from the cache`);
    ctx.served.push({ provider, cached: true, ageMs: entry.ageMs });
    return { ...split, value: entry.data as Value };
  }
  const { fetchFresh } = await import("./fresh.js");
  const value = await fetchFresh(ctx, candidate, order, split, name);
  ctx.served.push({ provider, cached: false, free: candidate.free });
  return { ...split, value };
}

export const supply = <T extends Task, Value>(ctx: Context, order: Order<T, Value>): Promise<Supplied<T, Value>> =>
  route(ctx, {
    ...order,
    isCached: (candidate) => isCached(ctx, candidate, order),
    isEmpty: ({ value }) => Boolean(order.isEmpty?.(value)),
    serve: (own, candidate) => ask(own, candidate, order),
  });
