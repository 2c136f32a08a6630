// The one way out to the network: deadline, redirects, decompression and size cap.
import type { Readable, Transform } from "node:stream";
import { VERSION } from "../../generated/ids.js";
import { type Instance, onAbort } from "../core/context.js";
import { failure, type ScoutlineError } from "../core/errors.js";
import { type Limit, MAX_REDIRECTS, MAX_TIMER_MS, nameLimit } from "../core/limits.js";
import { isWebUrl, parseUrl } from "../core/url.js";
import { type Answer, exchange, type Hop, networkFailure } from "./exchange.js";

export interface Reply {
  status: number;
  headers: Record<string, string | undefined>;
  /** After redirects. */
  url: URL;
  /** Empty if the body went to `stream`. */
  body: Buffer;
}

/** Takes each piece of a body as it arrives, and returns true once it needs no more. */
export type Sink = (chunk: Buffer) => boolean | undefined;

export interface HttpRequest extends Omit<Hop, "signal"> {
  /** Covers every redirect and the whole body. */
  timeoutMs: number;
  /** A function chooses by the body's first bytes. */
  limit: Limit | ((start: Buffer) => Limit);
  /** Whose fault a broken or oversized reply is. */
  blame: "malformed" | "target";
  signal?: AbortSignal;
  /** Decides on a redirect: the headers and guard to go on with, or undefined to stop and return it. */
  follow(from: URL, to: URL): Promise<Pick<Hop, "headers" | "publicOnly"> | undefined>;
  /** Offered each final reply's head; returns a sink to take the body piece by piece. */
  stream?(head: Pick<Reply, "status" | "headers">): Sink | undefined;
}

const COMMON_HEADERS = { "user-agent": `scoutline/${VERSION}`, "accept-encoding": "gzip, deflate, br" };
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

const broken = ({ blame }: HttpRequest, url: URL, what: string): ScoutlineError =>
  failure(blame, `The reply from ${url.host} ${what}`, { statusCode: 502 });

async function decoderFor(coding = ""): Promise<Transform | undefined> {
  if (!/^(br|(x-)?gzip|deflate)$/i.test(coding)) return undefined;
  const zlib = await import("node:zlib");
  return coding.toLowerCase() === "br" ? zlib.createBrotliDecompress() : zlib.createUnzip();
}

async function readBody(request: HttpRequest, url: URL, answer: Answer): Promise<Buffer> {
  const sink = request.stream?.(answer);
  const declared = Number(answer.headers["content-length"]);
  const decoder = declared === 0 ? undefined : await decoderFor(answer.coding);
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    let limit: Limit | undefined;
    const fail = (error: unknown): void => {
      reject(error);
      answer.body.destroy();
      decoder?.destroy();
    };
    const take = (chunk: Buffer): void => {
      limit ??= typeof request.limit === "function" ? request.limit(chunk) : request.limit;
      size += chunk.length;
      if (size > limit.bytes || declared > limit.bytes) {
        // Asking again would only download it again.
        fail(broken(request, url, `is larger than ${nameLimit(limit)}`).with({ fault: "target" }));
      } else if (!sink) chunks.push(chunk);
      else if (sink(chunk)) {
        resolve(Buffer.alloc(0));
        // A body that ends now leaves its connection for the next request; one that stays open is dropped.
        setImmediate(() => answer.body.readableEnded || answer.body.destroy());
      }
    };
    answer.body.on("error", (error) => fail(networkFailure(url.host, error)));
    if (answer.body.destroyed) fail(networkFailure(url.host, answer.body.errored ?? new Error("it was cut short")));
    decoder?.on("error", () => fail(broken(request, url, `is not valid ${answer.coding} data`)));
    const source: Readable = decoder ? answer.body.pipe(decoder) : answer.body;
    source.on("end", () => resolve(Buffer.concat(chunks)));
    source.on("data", (chunk: Buffer) => {
      try {
        take(chunk);
      } catch (error) {
        fail(error);
      }
    });
  });
}

async function follow(ctx: Instance, request: HttpRequest, signal: AbortSignal): Promise<Reply> {
  let hop: Hop = { ...request, signal };
  for (let redirects = 0; ; redirects++) {
    const { url } = hop;
    const sent = exchange(ctx, { ...hop, headers: { ...COMMON_HEADERS, ...hop.headers } });
    // Whatever happens to a later hop, the first one arrived.
    const answer = await (redirects
      ? sent.catch((error: ScoutlineError) => Promise.reject(error.with({ unsent: false })))
      : sent);
    const { status, headers } = answer;
    // Node reads header bytes as Latin-1, and servers write raw UTF-8 into Location.
    const location = REDIRECTS.has(status) && headers.location && Buffer.from(headers.location, "latin1").toString();
    const to = location ? parseUrl(location, url) : undefined;
    const next = isWebUrl(to) && (await request.follow(url, to));
    if (!to || !next) return { status, headers, url, body: await readBody(request, url, answer) };
    answer.body.on("error", () => {}).destroy();
    if (redirects === MAX_REDIRECTS)
      throw broken(request, url, `redirects more than ${MAX_REDIRECTS} times, the limit`);
    hop = { ...hop, ...next, url: to, ...(status === 303 && { method: "GET", body: undefined }) };
  }
}

export function send(ctx: Instance, request: HttpRequest): Promise<Reply> {
  const { url, timeoutMs } = request;
  const controller = new AbortController();
  return new Promise((resolve, reject) => {
    const stop = (error: ScoutlineError): void => {
      clearTimeout(timer);
      reject(error);
      controller.abort();
    };
    const expire = (): void =>
      stop(failure("timeout", `${url.host} did not finish answering within ${timeoutMs / 1000} s`));
    const timer = setTimeout(expire, Math.min(timeoutMs, MAX_TIMER_MS));
    const stopListening = onAbort(request.signal, stop);
    if (controller.signal.aborted) return;
    follow(ctx, request, controller.signal)
      // Stopping also closes a reply that was given up unread, as when its redirect is refused.
      .then(resolve, stop)
      .finally(() => {
        clearTimeout(timer);
        stopListening();
      });
  });
}
