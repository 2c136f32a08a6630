// Lists and calls an MCP server's tools.
import type { McpServer, McpTool, RequestOptions } from "../core/contract.js";
import { hasFault, type ScoutlineError } from "../core/errors.js";
import { tryJson } from "../core/json.js";
import { malformed, parseJson, refusal, type ServiceLink } from "./connection.js";
import { inSession, type Peer, type RpcResult } from "./mcp-session.js";
import { conform } from "./reply.js";

const MAX_TOOL_PAGES = 20;

/** The text in a tool's result, or the failure that it reports. */
async function outcomeOf(peer: Peer, { content, isError }: RpcResult): Promise<string | ScoutlineError> {
  const parts = Array.isArray(content) ? content.filter((part) => typeof part?.text === "string") : [];
  if (parts.length === 0 && !isError) return malformed(peer, "the tool's result has no text");
  const sent = parts.map((part) => part.text).join("\n");
  const unquoted = peer.server.quoted ? tryJson(sent) : undefined;
  const text = typeof unquoted === "string" ? unquoted : sent;
  const [, status, rest] = (peer.errors.toolError && text.match(new RegExp(peer.errors.toolError, "s"))) || [];
  return isError || status ? refusal(peer, { status: Number(status ?? 422), headers: {} }, rest ?? text) : text;
}

/** The text that a tool answered with. A failure that it reports is thrown. */
export async function toolText(
  link: ServiceLink,
  server: McpServer,
  name: string,
  args: object,
  options?: RequestOptions,
): Promise<string> {
  const peer = { ...link, server };
  const outcome = await inSession(peer, async (rpc) => {
    const answer = await outcomeOf(peer, await rpc("tools/call", { name, arguments: args }, options));
    // A tool's own refusal shows that the session works, unless it is about who we are.
    if (hasFault(answer, "auth")) throw answer;
    return answer as string | ScoutlineError;
  });
  if (typeof outcome !== "string") throw outcome;
  return outcome;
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

export const listTools = (link: ServiceLink, server: McpServer): Promise<unknown[]> =>
  inSession({ ...link, server }, async (rpc) => {
    const pages: unknown[][] = [];
    let cursor: unknown;
    do {
      const { tools, nextCursor } = await rpc("tools/list", { cursor });
      if (!Array.isArray(tools)) throw malformed(link, "it lists no tools");
      pages.push(tools.filter((tool) => typeof tool?.name === "string"));
      cursor = nextCursor;
    } while (cursor && pages.length < MAX_TOOL_PAGES);
    return pages.flat();
  });
