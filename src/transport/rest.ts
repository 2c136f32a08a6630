// Turns a row of a generated endpoint table into a call through openapi-fetch.
import createClient from "openapi-fetch";
import type { HttpEndpoint, StreamOptions } from "../core/contract.js";
import { tryJson } from "../core/json.js";
import {
  malformed,
  type ProviderRequest,
  parseJson,
  plainText,
  refusal,
  request,
  type ServiceLink,
  textOf,
} from "./connection.js";
import type { Reply } from "./http.js";
import { conform, reportsFailure } from "./reply.js";

type Options = Partial<StreamOptions<unknown>>;

/** Stands in for `Request`, whose first use would load Node's whole fetch stack. */
class PlainRequest implements ProviderRequest {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: string;

  constructor(url: string, init: { method: string; headers: Iterable<[string, unknown]>; body?: string }) {
    this.url = new URL(url);
    this.method = init.method;
    this.headers = Object.fromEntries([...init.headers].map(([name, value]) => [name.toLowerCase(), String(value)]));
    this.body = init.body;
  }
}

async function checked(link: ServiceLink, reply: Reply): Promise<Reply> {
  if (reply.status >= 300) throw await refusal(link, reply, textOf(reply.body));
  return reply;
}

async function jsonOf(link: ServiceLink, reply: Reply): Promise<unknown> {
  const text = textOf(reply.body);
  const body = reply.status === 204 ? null : parseJson(link, text);
  if (reportsFailure(link, body)) throw await refusal(link, reply, text);
  return body;
}

async function readEvents(
  link: ServiceLink,
  endpoint: HttpEndpoint,
  sent: ProviderRequest,
  options: Options,
): Promise<void> {
  const { eventReader } = await import("./events.js");
  const events = eventReader(({ event: name, data: text }) => {
    if (name) options.onName?.(name);
    const data = tryJson(text);
    // Like an odd row in a list, an odd event does not fail a paid stream.
    if (data !== undefined && endpoint.reply?.check(data) !== false) options.onEvent?.({ name, data });
    return undefined;
  });
  const headers = { accept: "text/event-stream", ...sent.headers };
  const reply = await checked(link, await request(link, { ...sent, headers, stream: events.stream }, options));
  if (events.finish()) return;
  await jsonOf(link, reply);
  throw malformed(link, "it is not an event stream");
}

async function perform(
  link: ServiceLink,
  endpoint: HttpEndpoint,
  sent: ProviderRequest,
  options: Options,
): Promise<unknown> {
  if (endpoint.media === "events") return readEvents(link, endpoint, sent, options);
  const reply = await checked(link, await request(link, sent, options));
  if (endpoint.media) return endpoint.media === "text" ? plainText(link, textOf(reply.body)) : reply.body;
  return conform(link, endpoint.reply, await jsonOf(link, reply));
}

// The generated `Api` types describe each call; at this level every path takes anything.
type AnyOperation = {
  requestBody?: { content: { "application/json": object } };
  responses: { 200: { content: { "*/*": unknown } } };
};
type AnyPaths = Record<string, Record<HttpEndpoint["method"], AnyOperation>>;

export async function callEndpoint(
  link: ServiceLink,
  endpoint: HttpEndpoint,
  args: object = {},
  options: Options = {},
): Promise<unknown> {
  const parts: Record<"path" | "query" | "header" | "body", Record<string, unknown>> = {
    path: {},
    query: {},
    header: {},
    body: {},
  };
  for (const [name, value] of Object.entries(args)) {
    // Half of a character, as a caller's own cut can leave, has no form in a URL.
    const sent = typeof value === "string" ? value.toWellFormed() : value;
    if (sent !== undefined) parts[endpoint.params?.[name] ?? "body"][name] = sent;
  }
  const { body, ...params } = parts;
  const client = createClient<AnyPaths>({
    baseUrl: link.baseUrl,
    Request: PlainRequest as unknown as typeof Request,
    pathSerializer: (path, values) =>
      path.replace(/\{(\w+)\}/g, (_, name: string) => {
        const encoded = encodeURIComponent(String(values[name]));
        return endpoint.multiSegment?.includes(name) ? encoded.replaceAll("%2F", "/") : encoded;
      }),
    bodySerializer: (value) => JSON.stringify(value),
    async fetch(sent) {
      const value = await perform(link, endpoint, sent as unknown as PlainRequest, options);
      // Failures have been thrown and the body is decoded, so openapi-fetch only has to hand it on.
      return { ok: true, status: 200, headers: new Map(), body: value } as unknown as Response;
    },
  });
  const init = { params, body: endpoint.hasBody ? body : undefined, parseAs: "stream" };
  return (await client.request(endpoint.method, endpoint.path, init as never)).data;
}
