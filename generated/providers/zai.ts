// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/zai.js";
import type * as Mcp from "../wire/zai.mcp.js";
import * as mcpChecks from "../wire/zai.mcp.checks.js";

export interface McpService extends Contract.McpClient {
  /** Search the web */
  webSearchPrime(args: Mcp.components["schemas"]["WebSearchPrimeInput"], options?: Contract.RequestOptions): Promise<Mcp.components["schemas"]["WebSearchPrimeOutput"]>;
}

export type Api = McpService;
export type Adapter = Pick<Normalizer<Api>, "search">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {
  code: ["error.code", "code"],
  message: ["msg"],
  success: { path: "success", is: true },
  toolError: "^MCP error -(\\d{3}): ?(.*)",
  waitText: { pattern: "(\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d)", zone: "+08:00" },
  rules: [
    { code: ["401", "1000", "1001", "1002", "1003", "1004", "1005"], fault: "auth" },
    { code: ["1304", "1308", "1310", "1316", "1317", "1318", "1319", "1320", "1321"], fault: "quota" },
  ],
};

export const contracts: Contract.ProviderModule["contracts"] = {
  mcp: {
    servers: { search: { path: "/web_search_prime/mcp", handshake: "required", quoted: true } },
    tools: {
      webSearchPrime: {
        server: "search",
        name: "web_search_prime",
        reply: {
          check: mcpChecks.checkWebSearchPrime,
          schema: "{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"link\"],\"properties\":{\"link\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"content\":{\"type\":[\"string\",\"null\"]},\"media\":{\"type\":[\"string\",\"null\"]},\"publish_date\":{\"type\":[\"string\",\"null\"]}}}}",
        },
      },
    },
  },
};
