// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/parallel/index.js";
import type * as Rest from "../wire/parallel.openapi.js";
import * as restChecks from "../wire/parallel.openapi.checks.js";
import type * as Mcp from "../wire/parallel.mcp.js";
import * as mcpChecks from "../wire/parallel.mcp.checks.js";

export interface RestService {
  search(args?: NonNullable<Rest.operations["search"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["search"]["responses"][200]["content"]["application/json"]>;
  extract(args: NonNullable<Rest.operations["extract"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["extract"]["responses"][200]["content"]["application/json"]>;
  createRun(args: NonNullable<Rest.operations["createRun"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["createRun"]["responses"][202]["content"]["application/json"]>;
  getRun(args: NonNullable<Rest.operations["getRun"]["parameters"]["path"]>, options?: Contract.RequestOptions): Promise<Rest.operations["getRun"]["responses"][200]["content"]["application/json"]>;
  /** 408 means still running; 404 means failed or unknown */
  getResult(args: NonNullable<Rest.operations["getResult"]["parameters"]["path"]> & NonNullable<Rest.operations["getResult"]["parameters"]["query"]>, options?: Contract.RequestOptions): Promise<Rest.operations["getResult"]["responses"][200]["content"]["application/json"]>;
}

export interface McpService extends Contract.McpClient {
  /** Search the web */
  webSearch(args: Mcp.components["schemas"]["WebSearchInput"], options?: Contract.RequestOptions): Promise<Mcp.components["schemas"]["WebSearchOutput"]>;
}

export type Api = { rest: RestService; mcp: McpService };
export type Adapter = Pick<Normalizer<Api>, "search" | "read" | "research" | "check">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {
  rules: [
    { text: "free-tier rate limit", fault: "quota", says: "has reached its free tier's limit" },
    { status: [403], fault: "request", says: "does not allow this account to make this request" },
  ],
};

export const contracts: Contract.ProviderModule["contracts"] = {
  rest: {
    endpoints: {
      search: {
        method: "post",
        path: "/v1/search",
        hasBody: true,
        reply: {
          check: restChecks.checkSearch,
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"publish_date\":{\"type\":[\"string\",\"null\"]},\"excerpts\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}},\"warnings\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"message\"],\"properties\":{\"message\":{\"type\":\"string\"}}}}}}",
        },
      },
      extract: {
        method: "post",
        path: "/v1/extract",
        hasBody: true,
        reply: {
          check: restChecks.checkExtract,
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"url\":{\"type\":[\"string\",\"null\"]},\"title\":{\"type\":[\"string\",\"null\"]},\"full_content\":{\"type\":[\"string\",\"null\"]}}}},\"errors\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"properties\":{\"http_status_code\":{\"type\":[\"number\",\"null\"]}}}}}}",
        },
      },
      createRun: {
        method: "post",
        path: "/v1/tasks/runs",
        hasBody: true,
        reply: {
          check: restChecks.checkCreateRun,
          schema: "{\"type\":\"object\",\"required\":[\"run_id\",\"status\"],\"properties\":{\"run_id\":{\"type\":\"string\"},\"processor\":{\"type\":[\"string\",\"null\"]},\"error\":{\"type\":[\"object\",\"null\"],\"properties\":{\"message\":{\"type\":[\"string\",\"null\"]}}},\"status\":{\"type\":\"string\"}}}",
        },
      },
      getRun: {
        method: "get",
        path: "/v1/tasks/runs/{run_id}",
        params: { run_id: "path" },
        reply: {
          check: restChecks.checkGetRun,
          schema: "{\"type\":\"object\",\"required\":[\"run_id\",\"status\"],\"properties\":{\"run_id\":{\"type\":\"string\"},\"processor\":{\"type\":[\"string\",\"null\"]},\"error\":{\"type\":[\"object\",\"null\"],\"properties\":{\"message\":{\"type\":[\"string\",\"null\"]}}},\"status\":{\"type\":\"string\"}}}",
        },
      },
      getResult: {
        method: "get",
        path: "/v1/tasks/runs/{run_id}/result",
        params: { run_id: "path", timeout: "query" },
        reply: {
          check: restChecks.checkGetResult,
          schema: "{\"type\":\"object\",\"required\":[\"output\"],\"properties\":{\"output\":{\"type\":\"object\",\"required\":[\"content\"],\"properties\":{\"content\":{\"type\":\"string\"},\"basis\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"properties\":{\"citations\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]}}}}}}}}}}}",
        },
      },
    },
  },
  mcp: {
    servers: { search: { path: "/mcp", handshake: "optional" } },
    tools: {
      webSearch: {
        server: "search",
        name: "web_search",
        reply: {
          check: mcpChecks.checkWebSearch,
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"publish_date\":{\"type\":[\"string\",\"null\"]},\"excerpts\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}},\"warnings\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"message\"],\"properties\":{\"message\":{\"type\":\"string\"}}}}}}",
        },
      },
    },
  },
};
