// Loads a provider and gives its normalizer what it needs for one call.
import type { Context } from "../core/context.js";
import { positiveVariable, variable } from "../core/env.js";
import { failure } from "../core/errors.js";
import type { Call, Normalizer, RequestOf, ResultOf, Task } from "../core/tasks.js";
import { countAttempt } from "../store/ledger.js";
import { noteFor } from "../store/notes.js";
import { saveSnapshot } from "../store/quota-snapshots.js";
import { createApi } from "../transport/api.js";
import { baseUrlsOf } from "./base-url.js";
import { type Candidate, isLocal } from "./setup.js";

const DEFAULT_TIMEOUT_MS = 30_000;

export interface Session {
  /** The registry guarantees the methods of every capability that the provider offers. */
  normalizer: Normalizer<unknown>;
  api: unknown;
  call: Call;
}

export interface SessionOptions {
  /** The URL in the operation's input, for a provider that fetches it from here. */
  url?: string;
  /** Replaces the deadline of each request. */
  timeoutMs?: number;
  noCache?: boolean;
}

function timeoutOf({ env }: Context, { provider: { timeout }, offer }: Candidate): number {
  const set = positiveVariable(env, ...(offer.timeoutEnv ?? []), ...(timeout?.env ?? []));
  if (set === undefined) return offer.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  return set < (timeout?.secondsBelow ?? 0) ? set * 1000 : set;
}

function createCall(ctx: Context, { provider, capability, key, free }: Candidate, fresh: boolean): Call {
  return {
    free,
    fresh,
    keyKind: Object.entries(provider.auth?.kinds ?? {}).find(([, prefix]) => key?.startsWith(prefix))?.[0],
    now: ctx.now(),
    notice: ctx.notice,
    progress: (update) => ctx.progress?.(update),
    recall: (name) => noteFor<string>(ctx, provider.id, key, name).get(),
    remember: (name, value) => noteFor<string>(ctx, provider.id, key, name).set(value),
    billsAgain: () => countAttempt(ctx, provider.id, capability, "estimateUnits", false),
    sawQuota: (quota) => void saveSnapshot(ctx, provider.id, quota),
    setting(name) {
      const { env = [], default: standard = "" } = provider.settings?.[name] ?? {};
      const typed = variable(ctx.env, ...env);
      if (typed === undefined || typeof standard === "string") return typed ?? standard;
      if (Number.isFinite(Number(typed))) return Number(typed);
      throw failure("setup", `${env[0]} must be a number`, { unsent: true });
    },
  };
}

export async function openSession(ctx: Context, candidate: Candidate, options: SessionOptions = {}): Promise<Session> {
  const { provider, key } = candidate;
  if (key && /[^\x21-\x7e]/.test(key)) {
    throw failure("setup", `The ${provider.label} key holds a space, a line break or a character outside ASCII`, {
      help: `Copy it again into ${provider.auth?.env[0]}, or run \`scoutline init\`.`,
      unsent: true,
    });
  }
  const { normalizer, errors, contracts } = await provider.load();
  const call = createCall(ctx, candidate, Boolean(options.noCache));
  const timeoutMs = options.timeoutMs ?? timeoutOf(ctx, candidate);
  const session = { normalizer: normalizer as Session["normalizer"], call };
  if (isLocal(provider)) {
    const { openWeb } = await import("../transport/web.js");
    return { ...session, api: options.url && openWeb(ctx, new URL(options.url), timeoutMs) };
  }
  const baseUrls = baseUrlsOf(ctx.env, provider);
  const apis = Object.entries(contracts).map(([name, contract]) => {
    const service = provider.services[name] ?? { spec: "" };
    const link = { ctx, provider, errors, key, timeoutMs, memory: call, service, baseUrl: baseUrls[name] ?? "" };
    return [name, createApi(link, contract)] as const;
  });
  return { ...session, api: apis.length === 1 ? apis[0]?.[1] : Object.fromEntries(apis) };
}

export function runTask<T extends Task>(
  { normalizer, api, call }: Session,
  task: T,
  request: RequestOf<T>,
): Promise<ResultOf<T>> {
  const method = normalizer[task] as (request: RequestOf<T>, api: unknown, call: Call) => Promise<ResultOf<T>>;
  return method(request, api, call);
}
