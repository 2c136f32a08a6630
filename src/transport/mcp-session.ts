// JSON-RPC over MCP's streamable HTTP. The session is kept on disk, so that a later process makes one request.
import { VERSION } from "../../generated/ids.js";
import type { McpServer, RequestOptions } from "../core/contract.js";
import { hasFault } from "../core/errors.js";
import { isRecord, tryJson, valueAt } from "../core/json.js";
import { shareCall } from "../core/shared-calls.js";
import { malformed, parseJson, refusal, request, type ServiceLink, textOf } from "./connection.js";
import { type EventReader, eventReader } from "./events.js";
import type { Reply } from "./http.js";

const PROTOCOL_VERSION = "2025-06-18";

/** JSON-RPC's codes for an unknown method and for bad parameters: our fault, whatever the HTTP status. */
const BAD_REQUEST_CODES: unknown[] = [-32601, -32602];

export interface Peer extends ServiceLink {
  server: McpServer;
}

interface Session {
  id?: string;
  version?: string;
}

export type RpcResult = Record<string, unknown>;
export type Rpc = (method: string, params: object, options?: RequestOptions) => Promise<RpcResult>;

let lastId = 0;

const addressOf = ({ baseUrl, server }: Peer): string => baseUrl + server.path;

function post(
  peer: Peer,
  session: Session,
  message: object,
  options?: RequestOptions,
  events?: EventReader,
): Promise<Reply> {
  const headers = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
    ...(session.id && { "mcp-session-id": session.id }),
    ...(session.version && { "mcp-protocol-version": session.version }),
  };
  const body = JSON.stringify({ jsonrpc: "2.0", ...message });
  return request(
    peer,
    { url: new URL(addressOf(peer)), method: "POST", headers, body, stream: events?.stream },
    options,
  );
}

const rpcIn =
  (peer: Peer, session: Session): Rpc =>
  async (method, params, options) => {
    const id = ++lastId;
    let answer: unknown;
    const events = eventReader(({ data }) => {
      const message = tryJson(data);
      // A message with no id is an error about a request that the server could not read, or a gateway's refusal.
      if (isRecord(message) && !message.method && (message.id ?? id) === id) answer ??= message;
      return answer !== undefined;
    });
    const reply = await post(peer, session, { id, method, params }, options, events);
    if (reply.status >= 300) throw await refusal(peer, reply, textOf(reply.body));
    if (!events.finish()) answer = parseJson(peer, textOf(reply.body));
    if (!isRecord(answer)) throw malformed(peer, "it does not answer the request");
    if (isRecord(answer.result)) return answer.result;
    // Gateways refuse in plain JSON, with no JSON-RPC envelope.
    if (!answer.error && !answer.code) throw malformed(peer, "it is not a JSON-RPC result");
    const status = BAD_REQUEST_CODES.includes(valueAt(answer, "error.code")) ? 400 : reply.status;
    throw await refusal(peer, { ...reply, status }, JSON.stringify(answer));
  };

const noteName = (peer: Peer): string => `session ${addressOf(peer)}`;

function keptSession(peer: Peer): Session | undefined {
  const kept = tryJson(peer.memory.recall(noteName(peer)) ?? "");
  return isRecord(kept) ? kept : undefined;
}

async function shakeHands(peer: Peer): Promise<Session> {
  const session: Session = {};
  const { protocolVersion } = await rpcIn(peer, {})(
    "initialize",
    { protocolVersion: PROTOCOL_VERSION, capabilities: {}, clientInfo: { name: "scoutline", version: VERSION } },
    { onHeaders: (headers) => Object.assign(session, { id: headers["mcp-session-id"] }) },
  );
  session.version = String(protocolVersion).match(/^[\d-]+$/)?.[0];
  await post(peer, session, { method: "notifications/initialized" });
  peer.memory.remember(noteName(peer), JSON.stringify(session));
  return session;
}

/** Calls that need a session at the same moment share one handshake. */
const newSession = (peer: Peer): Promise<Session> =>
  shareCall(peer.ctx, `${noteName(peer)} ${peer.key}`, (ctx) => shakeHands({ ...peer, ctx }));

/** Servers report a missing or forgotten session as a 4xx, as a JSON-RPC error, or as an unknown key. */
const turnsSessionAway = (error: unknown, hadSession: boolean): boolean =>
  hasFault(error, "request") ||
  (hasFault(error, "auth") && hadSession) ||
  (hasFault(error, "server") && Boolean(error.vendorCode?.startsWith("-32")));

/** Runs `use` in the kept session, and once more in a new one if the server turns that session away. */
export async function inSession<T>(peer: Peer, use: (rpc: Rpc) => Promise<T>): Promise<T> {
  const kept = keptSession(peer);
  if (!kept && peer.server.handshake === "required") return use(rpcIn(peer, await newSession(peer)));
  try {
    return await use(rpcIn(peer, kept ?? {}));
  } catch (error) {
    const turnedAway = turnsSessionAway(error, kept !== undefined);
    if (!turnedAway && !hasFault(error, "server", "malformed")) throw error;
    // Another call may have replaced the session meanwhile.
    const latest = keptSession(peer);
    const replacement = latest?.id === kept?.id ? undefined : latest;
    if (!replacement) peer.memory.remember(noteName(peer), undefined);
    // The tool may have run and been billed, so it is for the engine to count another try, which starts afresh.
    if (!turnedAway) throw error;
    return use(rpcIn(peer, replacement ?? (await newSession(peer))));
  }
}
