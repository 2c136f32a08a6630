// One provider's requests: its base URL, its key, and the step from a reply to a body or a classified error.
import type { Context } from "../core/context.js";
import type { Provider, RequestOptions } from "../core/contract.js";
import type { ErrorTable, Service } from "../core/descriptor.js";
import { failure, hasFault, type ScoutlineError } from "../core/errors.js";
import { tryJson } from "../core/json.js";
import { LIMITS } from "../core/limits.js";
import type { Call } from "../core/tasks.js";
import { leadsToPrivate } from "./dns.js";
import { type HttpRequest, type Reply, send } from "./http.js";
import { basicAuthorization, withoutCredentials } from "./url-credentials.js";

/** Time for the provider's own deadline to expire and its answer to arrive. */
const GRACE_MS = 10_000;

export interface Connection {
  ctx: Context;
  provider: Provider;
  errors: ErrorTable;
  key?: string;
  timeoutMs: number;
  memory: Pick<Call, "recall" | "remember">;
}

/** A connection to one of the provider's services. */
export interface ServiceLink extends Connection {
  service: Service;
  baseUrl: string;
}

export const malformed = ({ provider }: Connection, what: string): ScoutlineError =>
  failure("malformed", `${provider.label} sent a malformed reply: ${what}`, {
    help: "Try again or use another provider. A proxy or a sign-in page may be answering in its place.",
  });

export const textOf = (body: Buffer): string => new TextDecoder().decode(body);

function authHeaders({ provider: { auth }, key }: Connection): Record<string, string> | undefined {
  if (!auth || !key) return auth?.freeHeaders;
  return { [auth.header.toLowerCase()]: auth.scheme ? `${auth.scheme} ${key}` : key };
}

export type ProviderRequest = Pick<HttpRequest, "url" | "method" | "headers" | "body" | "stream">;

/** Resolves for any HTTP status. */
export async function request(link: ServiceLink, sent: ProviderRequest, options: RequestOptions = {}): Promise<Reply> {
  const { ctx, provider } = link;
  const { url } = sent;
  if (url.protocol === "http:" && !(await leadsToPrivate(ctx, url.hostname))) {
    throw failure("setup", `${provider.label}'s base URL is plain HTTP to a public host, ${url.hostname}`, {
      help: "Use https://. Plain HTTP is accepted only for a private address.",
      unsent: true,
    });
  }
  const headers = {
    accept: "application/json",
    ...link.service.headers,
    ...sent.headers,
    ...basicAuthorization(url),
    ...authHeaders(link),
  };
  const timeoutMs = Math.max(link.timeoutMs, options.allowSeconds ? options.allowSeconds * 1000 + GRACE_MS : 0);
  const started = ctx.now();
  try {
    const reply = await send(ctx, {
      ...sent,
      url: withoutCredentials(url),
      headers,
      timeoutMs,
      limit: LIMITS.reply,
      blame: "malformed",
      signal: ctx.signal,
      // Neither the key nor the user's query may leave the provider's origin.
      follow: async (from, to) => (to.origin === from.origin ? { headers } : undefined),
    });
    ctx.trace?.(
      `${provider.id}: ${sent.method} ${url.origin}${url.pathname} ${reply.status} in ${ctx.now() - started} ms`,
    );
    options.onHeaders?.(reply.headers);
    return reply;
  } catch (error) {
    const variable = provider.timeout?.env[0];
    throw variable && hasFault(error, "timeout")
      ? error.with({ help: `Try again, or raise ${variable} (milliseconds).` })
      : error;
  }
}

/** The classified error for a failed reply, or for a failure reported inside a successful one. */
export async function refusal(
  link: Connection,
  { status, headers }: Pick<Reply, "status" | "headers">,
  text: string,
): Promise<ScoutlineError> {
  const { classify } = await import("./classify.js");
  return classify(link, { status, headers, text, body: tryJson(text) });
}

/** Refuses what a captive portal or a broken gateway sends in a provider's place. */
export function plainText(link: Connection, text: string): string {
  const start = text.trimStart();
  if (start && !start.startsWith("<")) return text;
  throw malformed(link, start ? "it is HTML" : "it is empty");
}

export function parseJson(link: Connection, text: string): unknown {
  const value = tryJson(plainText(link, text));
  if (value === undefined) throw malformed(link, "it is not valid JSON");
  return value;
}
