// One HTTP request up to its reply's headers: over node:http(s), or through the fetch that a library user supplied.
import type { Agent, IncomingMessage } from "node:http";
import type { LookupFunction } from "node:net";
import type { Readable } from "node:stream";
import { getOrCreate, type Instance, perInstance } from "../core/context.js";
import { failure, ScoutlineError, systemCode } from "../core/errors.js";
import { addressIn } from "../core/private-url.js";
import { addressesOf, anyPrivate, leadsToPrivate } from "./dns.js";
import { proxyFor } from "./proxy.js";

export interface Hop {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: string;
  /** Refuse to connect to a private address. */
  publicOnly?: boolean;
  signal: AbortSignal;
}

export interface Answer {
  status: number;
  headers: Record<string, string | undefined>;
  body: Readable;
  /** The body's content coding, where it is still to be undone. */
  coding?: string;
}

const IDLE_SOCKET_MS = 4000;
const CAUSES: Record<string, string> = {
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection was closed early",
  ENOTFOUND: "the name does not resolve",
  EAI_AGAIN: "the name could not be looked up",
  ENETUNREACH: "the network is unreachable",
  EHOSTUNREACH: "the host is unreachable",
  ETIMEDOUT: "the connection timed out",
};

const agentsOf = perInstance(() => new Map<string, Promise<Agent>>());

export function networkFailure(peer: string, error: Error, unsent = false): ScoutlineError {
  const code = systemCode(error) ?? systemCode(error.cause);
  const cause = (code && CAUSES[code]) ?? error.message.split("\n")[0];
  return failure("network", `The request to ${peer} failed: ${cause}${code ? ` (${code})` : ""}`, {
    help: "Check the network connection, and HTTPS_PROXY if you use a proxy.",
    unsent,
  });
}

const privateRefusal = ({ hostname }: URL): ScoutlineError =>
  new ScoutlineError("VALIDATION_ERROR", `${hostname} is a private address, and this request may not reach one`, {
    statusCode: 400,
    help: "Name the host yourself on the command line, or pass --allow-private (SCOUTLINE_ALLOW_PRIVATE=1).",
  });

/** Checks the very addresses that the socket will dial, so a name cannot change its answer in between. */
const checkedLookup =
  (ctx: Instance, { url, publicOnly }: Hop): LookupFunction =>
  (hostname, { all }, done) => {
    const lookUp = async (): Promise<void> => {
      const addresses = await addressesOf(ctx, hostname);
      if (publicOnly && (await anyPrivate(addresses))) throw privateRefusal(url);
      const found = addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
      if (!found[0]) throw Object.assign(new Error("no address"), { code: "ENOTFOUND" });
      if (all) done(null, found);
      else done(null, found[0].address, found[0].family);
    };
    lookUp().catch((error) => done(error, []));
  };

async function createAgent(secure: boolean, proxy: URL | undefined): Promise<Agent> {
  // Idle sockets close before a typical server's five seconds, so that a reused one is seldom found dead.
  const options = { keepAlive: true, timeout: IDLE_SOCKET_MS };
  if (!proxy) return new (secure ? await import("node:https") : await import("node:http")).Agent(options);
  return secure
    ? new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, options)
    : new (await import("http-proxy-agent")).HttpProxyAgent(proxy, options);
}

async function overNode(ctx: Instance, hop: Hop, proxy: URL | undefined): Promise<Answer> {
  const { url, method, headers, body, signal, publicOnly } = hop;
  const secure = url.protocol === "https:";
  // A socket that was opened without the check must never serve a request that needs it.
  const pool = `${secure} ${Boolean(publicOnly)} ${proxy?.href}`;
  const agent = await getOrCreate(agentsOf(ctx), pool, () => createAgent(secure, proxy));
  const { default: client } = secure ? await import("node:https") : await import("node:http");
  const lookup = !proxy && (publicOnly || ctx.resolve) ? checkedLookup(ctx, hop) : undefined;

  return new Promise((resolve, reject) => {
    let connected = false;
    let proxyStatus: number | undefined;
    const request = client.request(url, { method, headers, agent, lookup, signal, autoSelectFamily: true } as object);
    const viaProxy = `the proxy ${proxy?.host}`;
    request.on("proxyConnect", ({ statusCode }: { statusCode: number }) => {
      proxyStatus = statusCode;
    });
    request.on("socket", (socket) => {
      if (!socket.connecting) connected = true;
      else socket.once(secure ? "secureConnect" : "connect", () => (connected = true));
    });
    request.on("error", (error) => {
      const peer = proxy && !proxyStatus && !connected ? viaProxy : url.host;
      reject(error instanceof ScoutlineError ? error : networkFailure(peer, error, !connected));
    });
    request.on("response", (response: IncomingMessage) => {
      const status = response.statusCode ?? 0;
      if (proxy && (status === 407 || (proxyStatus ?? 200) !== 200)) {
        response.destroy();
        return reject(networkFailure(viaProxy, new Error(`it answered HTTP ${status} for ${url.host}`), true));
      }
      const { "set-cookie": _, ...received } = response.headers;
      resolve({ status, headers: received as Answer["headers"], body: response, coding: received["content-encoding"] });
    });
    request.end(body);
  });
}

async function overFetch(fetch: typeof globalThis.fetch, { url, method, headers, body, signal }: Hop): Promise<Answer> {
  const { Readable } = await import("node:stream");
  try {
    const response = await fetch(url.href, { method, headers, body, signal, redirect: "manual" });
    const stream = response.body ? Readable.fromWeb(response.body) : Readable.from([]);
    // It may break before anyone reads it, and an error with no listener would end the host's process.
    stream.on("error", () => {});
    return { status: response.status, headers: Object.fromEntries(response.headers), body: stream };
  } catch (error) {
    const refused = ["ECONNREFUSED", "ENOTFOUND"].includes(systemCode((error as Error).cause) ?? "");
    throw networkFailure(url.host, error as Error, refused);
  }
}

export async function exchange(ctx: Instance, hop: Hop): Promise<Answer> {
  const proxy = ctx.fetch ? undefined : await proxyFor(ctx.env, hop.url);
  // A literal address is dialled with no lookup; behind a proxy or a foreign fetch, the lookup is not ours.
  const unchecked = proxy || ctx.fetch || addressIn(hop.url.hostname);
  if (hop.publicOnly && unchecked && (await leadsToPrivate(ctx, hop.url.hostname))) throw privateRefusal(hop.url);
  return ctx.fetch ? overFetch(ctx.fetch, hop) : overNode(ctx, hop, proxy);
}
