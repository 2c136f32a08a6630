// Builds the `api` that a normalizer calls from its provider's generated tables. Each protocol loads on first use.
import type { McpServer, RequestOptions, ServiceContract } from "../core/contract.js";
import { tryJson } from "../core/json.js";
import type { ServiceLink } from "./connection.js";

const mapValues = <T, U>(record: Record<string, T>, change: (value: T) => U): Record<string, U> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

export function createApi(link: ServiceLink, contract: ServiceContract): object {
  if ("endpoints" in contract) {
    return mapValues(
      contract.endpoints,
      (endpoint) => async (args?: object, options?: RequestOptions) =>
        (await import("./rest.js")).callEndpoint(link, endpoint, args, options),
    );
  }
  const serverNamed = (name: string): McpServer => contract.servers[name] as McpServer;
  return {
    ...mapValues(
      contract.tools,
      (tool) => async (args: object, options?: RequestOptions) =>
        (await import("./mcp.js")).callTool(link, serverNamed(tool.server), tool, args, options),
    ),
    listTools: async (server: string) => (await import("./mcp.js")).listTools(link, serverNamed(server)),
    async callTool(server: string, name: string, args: object) {
      const text = await (await import("./mcp.js")).toolText(link, serverNamed(server), name, args);
      return tryJson(text) ?? text;
    },
  };
}
