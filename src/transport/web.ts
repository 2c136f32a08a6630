// Fetches from the open web on the user's behalf: the `local` provider's API, and media downloads.
import type { Context } from "../core/context.js";
import { switchVariable } from "../core/env.js";
import type { Limit } from "../core/limits.js";
import { leadsToPrivate } from "./dns.js";
import { type Reply, send } from "./http.js";
import { basicAuthorization, withoutCredentials } from "./url-credentials.js";

export interface WebOptions {
  accept: string;
  limit: Limit | ((start: Buffer) => Limit);
  timeoutMs?: number;
  /** Whether to follow a redirect to this URL. If not, the redirect itself is the reply. */
  mayFollow?(to: URL): boolean | Promise<boolean>;
}

export interface Web {
  /** Resolves for any HTTP status. */
  get(url: URL, options: WebOptions): Promise<Reply>;
  sleep(ms: number): Promise<void>;
  now(): number;
}

/** `start` is the URL in the operation's input. Its credentials go to its own origin only. */
export function openWeb(ctx: Context, start: URL, timeoutMs: number): Web {
  const allowAll = ctx.allowPrivate || switchVariable(ctx.env, "SCOUTLINE_ALLOW_PRIVATE");
  const isNamed = ({ hostname }: URL): boolean => Boolean(ctx.namedByUser) && hostname === start.hostname;

  return {
    sleep: (ms) => ctx.sleep(ms, ctx.signal),
    now: ctx.now,
    get(url, { accept, limit, mayFollow, ...options }) {
      const headersFor = ({ origin }: URL): Record<string, string> => ({
        accept,
        ...(origin === start.origin && basicAuthorization(start)),
      });
      let publicOnly = !allowAll && !isNamed(url);
      // Judged now, as the first request leaves: by the time of a redirect the name may answer differently.
      const startsPrivate = !allowAll && !publicOnly && leadsToPrivate(ctx, url.hostname);
      return send(ctx, {
        url: withoutCredentials(url),
        method: "GET",
        headers: headersFor(url),
        publicOnly,
        limit,
        blame: "target",
        timeoutMs: options.timeoutMs ?? timeoutMs,
        signal: ctx.signal,
        async follow(_from, to) {
          if (mayFollow && !(await mayFollow(to))) return undefined;
          publicOnly ||= !allowAll && !(isNamed(to) && (await startsPrivate));
          return { headers: headersFor(to), publicOnly };
        },
      });
    },
  };
}
