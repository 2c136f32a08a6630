const event = (message) => `id:7\nevent:message\ndata:${JSON.stringify({ jsonrpc: "2.0", ...message })}\n\n`;
const STREAM = { "content-type": "text/event-stream" };

/** A tool's answer as Z.AI sends it: the text, or the value's JSON, inside a JSON string. */
export const toolAnswer = (value) => ({
  content: [{ type: "text", text: JSON.stringify(typeof value === "string" ? value : JSON.stringify(value)) }],
});

export const toolFailure = (status, code) => ({
  isError: true,
  content: [{ type: "text", text: `MCP error -${status}: ${code ? JSON.stringify({ error: { code } }) : "refused"}` }],
});

export const rpcReply = ({ json }, result, headers = {}) => ({
  headers: { ...STREAM, ...headers },
  body: event({ id: json.id, result }),
});

/**
 * Stands in for Z.AI. `tools` maps a tool's name to a function from its arguments to its result; `intercept` may answer
 * any request first.
 */
export async function zaiServers(world, tools, intercept = (_request) => undefined) {
  const sessions = new Set();
  let handshakes = 0;
  const server = await world.provider("zai", async (request) => {
    const intercepted = await intercept(request);
    if (intercepted || !request.path.endsWith("/mcp")) return intercepted;
    const { id, method, params } = request.json;
    if (method === "initialize") {
      const session = `session-${++handshakes}`;
      sessions.add(session);
      return rpcReply(request, { protocolVersion: "2024-11-05" }, { "mcp-session-id": session });
    }
    if (id === undefined) return { status: 202 };
    if (!sessions.has(request.headers["mcp-session-id"])) return rpcReply(request, toolFailure(401));
    return rpcReply(request, await tools[params.name](params.arguments));
  });
  const sent = (method) => server.requests.filter(({ json }) => json?.method === method);
  return { ...server, sessions, sent, calls: () => sent("tools/call").map(({ json }) => json.params.arguments) };
}
