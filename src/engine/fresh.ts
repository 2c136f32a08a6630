// The half of `ask` that a cache hit never loads.
import { type Context, cancellation } from "../core/context.js";
import { hasFault } from "../core/errors.js";
import { maskValue } from "../core/redact.js";
import { shareCall } from "../core/shared-calls.js";
import type { RequestOf, Task } from "../core/tasks.js";
import { parseUrl } from "../core/url.js";
import { writeEntry } from "../store/cache.js";
import { attempt } from "./attempt.js";
import type { Split } from "./options.js";
import { isPrivate, staysHome } from "./privacy.js";
import { runTask } from "./session.js";
import { type Candidate, isLocal, secretsOf } from "./setup.js";
import type { Order } from "./supply.js";

async function mayStore<T extends Task, Value>(
  ctx: Context,
  { provider }: Candidate,
  order: Order<T, Value>,
  value: Value,
): Promise<boolean> {
  if (order.noCache || order.isEmpty?.(value)) return false;
  if (!isLocal(provider)) return true;
  for (const url of [order.url, order.sourceOf?.(value)].map((text) => parseUrl(text ?? ""))) {
    if (url && (await isPrivate(ctx, url))) return false;
  }
  return true;
}

export async function fetchFresh<T extends Task, Value>(
  caller: Context,
  candidate: Candidate,
  order: Order<T, Value>,
  split: Split<RequestOf<T>>,
  cacheName: string | undefined,
): Promise<Value> {
  const { url, noCache, timeoutMs } = order;
  const { provider } = candidate;
  // Routing has seen to this already; checking at the door too means that no caller can forget it.
  if (url && !isLocal(provider) && (await isPrivate(caller, new URL(url))))
    throw staysHome(new URL(url), provider.label);
  if (caller.signal?.aborted) throw cancellation(caller.signal);

  const call = async (ctx: Context): Promise<Value> => {
    const answer = await attempt(ctx, candidate, { url, noCache, timeoutMs }, async (session) => {
      try {
        return await order.accept(await runTask(session, order.task, split.wire), split.wire);
      } catch (error) {
        if (order.whenEmpty !== undefined && hasFault(error, "empty")) return order.whenEmpty;
        throw error;
      }
    });
    const value = maskValue(answer, await secretsOf(ctx));
    if (cacheName && (await mayStore(ctx, candidate, order, value))) writeEntry(ctx, cacheName, value);
    return value;
  };
  // Callers with different rights to private addresses must not share an answer.
  const flight = [cacheName, Boolean(noCache), timeoutMs, caller.namedByUser, caller.allowPrivate].join();
  return cacheName ? shareCall(caller, flight, call) : call(caller);
}
