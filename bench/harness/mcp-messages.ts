// An MCP host's side of the wire, by hand: a client library's time would count against the server.
const line = (message: object): string => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;

/** Its answer has id 0. */
export const handshake = (): string =>
  line({
    id: 0,
    method: "initialize",
    params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "bench", version: "1" } },
  }) + line({ method: "notifications/initialized" });

export const toolCall = (id: number, name: string, input: object): string =>
  line({ id, method: "tools/call", params: { name, arguments: input } });
