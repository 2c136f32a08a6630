import type { ToolDetails } from "../../../generated/types.js";
import type { Context } from "../../core/context.js";
import { MASK } from "../../core/redact.js";
import type { Tool } from "./tool.js";
import { serversUrl, ZAI } from "./zai.js";

/** Gives the function that describes a tool, together with how its servers are reached. */
export async function describer(ctx: Context, nameOf: (tool: Tool) => string): Promise<(tool: Tool) => ToolDetails> {
  const { mcp } = (await ZAI.load()).contracts;
  const servers = Object.entries(mcp && "servers" in mcp ? mcp.servers : {}).map(([name, { path }]) => {
    // A base URL may hold a user name and password.
    const { origin, pathname } = new URL(serversUrl(ctx) + path);
    return [name, { transport: "http", url: origin + pathname, headers: { Authorization: MASK } }];
  });
  const template = {
    name: "scoutline_zai",
    call_template_type: "mcp",
    config: { mcpServers: Object.fromEntries(servers) },
  };
  return (tool) => {
    const { description, inputs, outputs } = tool;
    return { name: nameOf(tool), description, inputs, outputs, tags: [], tool_call_template: template };
  };
}
