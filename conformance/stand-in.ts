// Plays a provider's side of one case, and notes every way in which the requests depart from it.
import type { Env } from "../src/core/context.js";
import type { Provider } from "../src/core/contract.js";
import type { Exchange, Reply } from "./case.js";
import { mismatches } from "./match.js";
import { credentialProblems, readRequest, type WireCall, type WireRequest } from "./wire.js";

export interface RawReply {
  status: number;
  headers: Record<string, string>;
  body: string;
}

const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

export function rawReply({ status = 200, headers, body = "" }: Reply): RawReply {
  const type = typeof body === "string" ? "text/plain" : "application/json";
  return { status, headers: { "content-type": type, ...headers }, body: asText(body) };
}

export function mcpReply(id: unknown, result: object, headers?: Record<string, string>): RawReply {
  const body = `event:message\ndata:${JSON.stringify({ jsonrpc: "2.0", id, result })}\n\n`;
  return { status: 200, headers: { "content-type": "text/event-stream", ...headers }, body };
}

function replyTo({ mcp }: WireCall, exchange: Exchange): RawReply {
  const { tool, toolError } = exchange;
  if (!mcp || (tool === undefined && toolError === undefined)) return rawReply(exchange);
  const text = toolError ?? (mcp.server.quoted ? JSON.stringify(asText(tool)) : asText(tool));
  return mcpReply(mcp.id, { content: [{ type: "text", text }], isError: toolError !== undefined });
}

export class StandIn {
  readonly problems: string[] = [];
  readonly unused: Exchange[];

  constructor(
    private readonly provider: Provider,
    private readonly env: Env,
    private readonly key: string | undefined,
    private readonly exchanges: Exchange[],
  ) {
    this.unused = [...exchanges];
  }

  answer(request: WireRequest): RawReply {
    const calls = readRequest(this.provider, this.env, request);
    const fits = (exchange: Exchange): boolean => calls.some(({ name }) => name === exchange.call);
    const exact = (exchange: Exchange): boolean =>
      calls.some(
        ({ name, args }) => name === exchange.call && mismatches(args, exchange.sends ?? {}, name).length === 0,
      );
    const exchange = this.unused.find(exact) ?? this.unused.find(fits) ?? this.exchanges.findLast(fits);
    const call = calls.find(({ name }) => name === exchange?.call) ?? calls[0];
    this.problems.push(
      ...credentialProblems(this.provider, this.key, request),
      ...(call?.problems.map((problem) => `${call.name}: ${problem}`) ?? []),
    );

    if (call && exchange) {
      if (this.unused.includes(exchange)) {
        this.unused.splice(this.unused.indexOf(exchange), 1);
        this.problems.push(...mismatches(call.args, exchange.sends ?? {}, call.name));
      }
      return replyTo(call, exchange);
    }
    if (call?.name === "initialize")
      return mcpReply(call.mcp?.id, { protocolVersion: "2024-11-05" }, { "mcp-session-id": "session-1" });
    if (call?.name === "notifications/initialized") return rawReply({ status: 202 });
    this.problems.push(`unexpected request: ${call?.name ?? `${request.method} ${request.url.href}`}`);
    return rawReply({ status: 418 });
  }
}
