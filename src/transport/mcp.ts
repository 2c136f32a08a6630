// A small MCP client over streamable HTTP. Its session is kept on disk, so that a later process makes one request.
import { VERSION } from "../../generated/ids.js";
import { getOrCreate, perInstance } from "../core/context.js";
import type { McpServer, McpTool, RequestOptions } from "../core/contract.js";
import { hasFault } from "../core/errors.js";
import { isRecord, tryJson } from "../core/json.js";
import { malformed, parseJson, refusal, request, type ServiceLink, textOf } from "./connection.js";
import { eventReader } from "./events.js";
import { conform } from "./reply.js";

const PROTOCOL_VERSION = "2025-06-18";
const MAX_TOOL_PAGES = 20;

interface Session {
  id?: string;
  version?: string;
}

interface Peer extends ServiceLink {
  server: McpServer;
}

type Result = Record<string, unknown>;

const handshakesOf = perInstance(() => new Map<string, Promise<Session>>());
let lastId = 0;

function post(
  peer: Peer,
  session: Session,
  message: object,
  options?: RequestOptions,
  stream?: ReturnType<typeof eventReader>["stream"],
): ReturnType<typeof request> {
  const headers = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
    ...(session.id && { "mcp-session-id": session.id }),
    ...(session.version && { "mcp-protocol-version": session.version }),
  };
  const body = JSON.stringify({ jsonrpc: "2.0", ...message });
  return request(
    peer,
    { url: new URL(peer.baseUrl + peer.server.path), method: "POST", headers, body, stream },
    options,
  );
}

async function rpc(
  peer: Peer,
  session: Session,
  method: string,
  params: object,
  options?: RequestOptions,
): Promise<Result> {
  const id = ++lastId;
  let answer: unknown;
  const events = eventReader(({ data }) => {
    const message = tryJson(data);
    if (isRecord(message) && !message.method && (message.id === id || message.id === null)) answer = message;
    return answer !== undefined;
  });
  const reply = await post(peer, session, { id, method, params }, options, events.stream);
  if (reply.status >= 300) throw await refusal(peer, reply, textOf(reply.body));
  if (!events.finish()) answer = parseJson(peer, textOf(reply.body));
  if (!isRecord(answer)) throw malformed(peer, "it does not answer the request");
  if (isRecord(answer.result)) return answer.result;
  // Gateways refuse in plain JSON, with no JSON-RPC envelope.
  if (answer.error || answer.code) throw await refusal(peer, reply, JSON.stringify(answer));
  throw malformed(peer, "it is not a JSON-RPC result");
}

const sessionNote = ({ baseUrl, server }: Peer): string => `session ${baseUrl}${server.path}`;

function shakeHands(peer: Peer): Promise<Session> {
  const pending = handshakesOf(peer.ctx);
  const name = `${sessionNote(peer)} ${peer.key}`;
  // Others may be waiting on this handshake, so one caller's cancellation must not end it.
  const shared = { ...peer, ctx: { ...peer.ctx, signal: undefined } };
  const shake = async (): Promise<Session> => {
    const session: Session = {};
    const hello = {
      protocolVersion: PROTOCOL_VERSION,
      capabilities: {},
      clientInfo: { name: "scoutline", version: VERSION },
    };
    const onHeaders: RequestOptions["onHeaders"] = (headers) => {
      session.id = headers["mcp-session-id"];
    };
    const { protocolVersion } = await rpc(shared, {}, "initialize", hello, { onHeaders });
    session.version = String(protocolVersion).match(/^[\d-]+$/)?.[0];
    await post(shared, session, { method: "notifications/initialized" });
    peer.memory.remember(sessionNote(peer), JSON.stringify(session));
    return session;
  };
  return getOrCreate(pending, name, () => shake().finally(() => pending.delete(name)));
}

/** Runs `use` in the kept session, and once more in a new one if the server turns that session away. */
async function inSession<T>(peer: Peer, use: (session: Session, refused: () => void) => Promise<T>): Promise<T> {
  const kept = tryJson(peer.memory.recall(sessionNote(peer)) ?? "") as Session | undefined;
  if (!kept && peer.server.handshake === "required") return use(await shakeHands(peer), () => {});
  let toolRefused = false;
  try {
    return await use(kept ?? {}, () => {
      toolRefused = true;
    });
  } catch (error) {
    // A tool's own refusal means that the session worked, unless it is about who we are.
    const turnedAway = hasFault(error, "auth")
      ? Boolean(kept)
      : !toolRefused && hasFault(error, "request", "server", "malformed");
    if (!turnedAway) throw error;
    peer.memory.remember(sessionNote(peer), undefined);
    // After a real 5xx the engine's retry starts afresh.
    if (hasFault(error, "server", "malformed") && (error.fault === "malformed" || !error.vendorCode?.startsWith("-32")))
      throw error;
    return use(await shakeHands(peer), () => {});
  }
}

/** The text that a tool answered with. A failure that it reports is thrown. */
export function toolText(
  link: ServiceLink,
  server: McpServer,
  name: string,
  args: object,
  options?: RequestOptions,
): Promise<string> {
  const peer = { ...link, server };
  return inSession(peer, async (session, refused) => {
    const { content, isError } = await rpc(peer, session, "tools/call", { name, arguments: args }, options);
    const parts = Array.isArray(content) ? content.filter((part) => typeof part?.text === "string") : [];
    if (parts.length === 0 && !isError) throw malformed(link, "the tool's result has no text");
    const text = parts.map((part) => part.text).join("\n");
    const [, status, rest] = (link.errors.toolError && text.match(new RegExp(link.errors.toolError, "s"))) || [];
    if (isError || status) {
      refused();
      throw await refusal(link, { status: Number(status ?? 422), headers: {} }, rest ?? text);
    }
    const unquoted = server.quoted ? tryJson(text) : undefined;
    return typeof unquoted === "string" ? unquoted : text;
  });
}

export async function callTool(
  link: ServiceLink,
  server: McpServer,
  tool: McpTool,
  args: object,
  options?: RequestOptions,
): Promise<unknown> {
  const text = await toolText(link, server, tool.name, args, options);
  return tool.reply ? conform(link, tool.reply, parseJson(link, text)) : text;
}

export function listTools(link: ServiceLink, server: McpServer): Promise<unknown[]> {
  const peer = { ...link, server };
  return inSession(peer, async (session) => {
    const found: unknown[] = [];
    for (let page = 0, cursor: unknown; page === 0 || (cursor && page < MAX_TOOL_PAGES); page++) {
      const { tools, nextCursor } = await rpc(peer, session, "tools/list", { cursor });
      if (!Array.isArray(tools)) throw malformed(link, "it lists no tools");
      found.push(...tools.filter((tool) => typeof tool?.name === "string"));
      cursor = nextCursor;
    }
    return found;
  });
}
