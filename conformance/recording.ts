// Reads someone else's recording in the terms of our contracts.
import { loadContract } from "../codegen/contracts.js";
import type { Env } from "../src/core/context.js";
import type { Provider } from "../src/core/contract.js";
import { isRecord, tryJson } from "../src/core/json.js";
import { baseUrlsOf } from "../src/engine/base-url.js";
import type { Reply } from "./case.js";
import { type RawReply, rawReply } from "./stand-in.js";
import { readRequest, type WireCall, type WireRequest } from "./wire.js";

export interface Recording {
  request: { method: string; url: string; body?: unknown };
  response: Reply;
}

/** The calls of ours that the recorded request may be. Its origin may be any region's, or missing. */
export function callsFor(provider: Provider, env: Env, { method, url, body }: Recording["request"]): WireCall[] {
  const bases = Object.values(baseUrlsOf(env, provider));
  const recorded = new URL(url, bases[0]);
  const origins = [...new Set(bases.map((base) => new URL(base).origin))];
  const tools = Object.values(provider.services)
    .map(({ spec }) => loadContract(spec))
    .flatMap((contract) => (contract.kind === "mcp" ? contract.calls : []));
  // Without its body, a request to an MCP server may be for any tool.
  const bodies = body ? [body] : [{}, ...tools.map(({ tool }) => ({ method: "tools/call", params: { name: tool } }))];
  const calls = (origins.includes(recorded.origin) ? [recorded.origin] : origins).flatMap((origin) =>
    bodies.flatMap((each) =>
      readRequest(provider, env, {
        method,
        url: new URL(origin + recorded.pathname + recorded.search),
        headers: {},
        text: JSON.stringify(each),
      }),
    ),
  );
  return calls.filter(({ name }, index) => name && calls.findIndex((call) => call.name === name) === index);
}

/** A request for each call of the contracts, for a recording whose own request is none of them. */
export function everyCall({ services }: Provider): WireCall[] {
  const named = Object.entries(services);
  return named.flatMap(([service, { spec }]) =>
    loadContract(spec).calls.map((call) => {
      const inPath = "parameters" in call ? call.parameters.filter((parameter) => parameter.in === "path") : [];
      const args = Object.fromEntries(inPath.map(({ name }) => [name, "any"]));
      return { name: named.length > 1 ? `${service}.${call.name}` : call.name, args, problems: [] };
    }),
  );
}

/** The recorded reply, as the answer to this request. */
export function recordedReply({ headers = {}, ...response }: Reply, { text }: WireRequest): RawReply {
  // The body was recorded after decoding.
  const kept = Object.entries(headers).filter(
    ([name]) => !/^(content-(length|encoding)|transfer-encoding)$/i.test(name),
  );
  const reply = rawReply({
    ...response,
    headers: Object.fromEntries(kept.map(([name, value]) => [name.toLowerCase(), value])),
  });
  const sent = tryJson(text);
  if (!isRecord(sent) || !sent.jsonrpc) return reply;
  return { ...reply, body: reply.body.replace(/"id": ?\d+/, `"id":${sent.id}`) };
}
