// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/exa/index.js";
import type * as Rest from "../wire/exa.openapi.js";
import * as restChecks from "../wire/exa.openapi.checks.js";
import type * as Mcp from "../wire/exa.mcp.js";
import * as mcpChecks from "../wire/exa.mcp.checks.js";

export interface RestService {
  search(args?: NonNullable<Rest.operations["search"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["search"]["responses"][200]["content"]["application/json"]>;
  contents(args: NonNullable<Rest.operations["contents"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["contents"]["responses"][200]["content"]["application/json"]>;
  createRun(args: NonNullable<Rest.operations["createRun"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["createRun"]["responses"][200]["content"]["application/json"]>;
  listRuns(args?: NonNullable<Rest.operations["listRuns"]["parameters"]["query"]>, options?: Contract.RequestOptions): Promise<Rest.operations["listRuns"]["responses"][200]["content"]["application/json"]>;
  getRun(args: NonNullable<Rest.operations["getRun"]["parameters"]["path"]>, options?: Contract.RequestOptions): Promise<Rest.operations["getRun"]["responses"][200]["content"]["application/json"]>;
  cancelRun(args: NonNullable<Rest.operations["cancelRun"]["parameters"]["path"]>, options?: Contract.RequestOptions): Promise<Rest.operations["cancelRun"]["responses"][200]["content"]["application/json"]>;
  team(args?: Record<string, never>, options?: Contract.RequestOptions): Promise<Rest.operations["team"]["responses"][200]["content"]["application/json"]>;
}

export interface McpService extends Contract.McpClient {
  /** Search the web; the answer is text, one block for each result */
  webSearchExa(args: Mcp.components["schemas"]["WebSearchExaInput"], options?: Contract.RequestOptions): Promise<string>;
}

export type Api = { rest: RestService; mcp: McpService };
export type Adapter = Pick<Normalizer<Api>, "search" | "read" | "research" | "check">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {
  code: ["tag"],
  toolError: "^\\w+ error \\((\\d{3})\\): ?(.*)",
  rules: [
    { code: ["TEAM_NOT_FOUND"], fault: "auth" },
    { status: [400], text: "x-api-key header is invalid", fault: "auth" },
    { code: ["X402_PAYMENT_REQUIRED"], fault: "auth", says: "received no key" },
    { status: [403], fault: "request", says: "does not allow this content, or this feature in the plan" },
    { text: "free MCP rate limit", fault: "rate", says: "has reached its free tier's limit" },
    { status: [422], has: "tag", fault: "target" },
  ],
};

export const contracts: Contract.ProviderModule["contracts"] = {
  rest: {
    endpoints: {
      search: {
        method: "post",
        path: "/search",
        hasBody: true,
        reply: {
          check: restChecks.checkSearch,
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"author\":{\"type\":[\"string\",\"null\"]},\"publishedDate\":{\"type\":[\"string\",\"null\"]},\"text\":{\"type\":[\"string\",\"null\"]},\"highlights\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}}}}",
        },
      },
      contents: {
        method: "post",
        path: "/contents",
        hasBody: true,
        reply: {
          check: restChecks.checkContents,
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"url\":{\"type\":[\"string\",\"null\"]},\"title\":{\"type\":[\"string\",\"null\"]},\"text\":{\"type\":[\"string\",\"null\"]},\"extras\":{\"type\":[\"object\",\"null\"],\"properties\":{\"links\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"imageLinks\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}}}},\"statuses\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"properties\":{\"error\":{\"type\":[\"object\",\"null\"],\"properties\":{\"tag\":{\"type\":[\"string\",\"null\"]},\"httpStatusCode\":{\"type\":[\"number\",\"null\"]}}}}}}}}",
        },
      },
      createRun: {
        method: "post",
        path: "/agent/runs",
        hasBody: true,
        reply: {
          check: restChecks.checkCreateRun,
          schema: "{\"type\":\"object\",\"required\":[\"id\",\"status\"],\"properties\":{\"id\":{\"type\":\"string\"},\"status\":{\"type\":\"string\"},\"error\":{\"type\":[\"object\",\"null\"],\"properties\":{\"message\":{\"type\":[\"string\",\"null\"]}}},\"stopReason\":{\"type\":[\"string\",\"null\"]},\"output\":{\"type\":[\"object\",\"null\"],\"properties\":{\"text\":{\"type\":[\"string\",\"null\"]},\"grounding\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"properties\":{\"citations\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]}}}}}}}}}}}",
        },
      },
      listRuns: {
        method: "get",
        path: "/agent/runs",
        params: { limit: "query", cursor: "query" },
        reply: {
          check: restChecks.checkListRuns,
          schema: "{\"type\":\"object\",\"required\":[\"data\"],\"properties\":{\"data\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"id\",\"createdAt\"],\"properties\":{\"id\":{\"type\":\"string\"},\"createdAt\":{\"type\":\"string\"},\"status\":{\"type\":\"string\"},\"request\":{\"type\":[\"object\",\"null\"],\"properties\":{\"query\":{\"type\":[\"string\",\"null\"]},\"effort\":{\"type\":[\"string\",\"null\"]},\"systemPrompt\":{\"type\":[\"string\",\"null\"]}}}}}},\"nextCursor\":{\"type\":[\"string\",\"null\"]}}}",
        },
      },
      getRun: {
        method: "get",
        path: "/agent/runs/{id}",
        params: { id: "path" },
        reply: {
          check: restChecks.checkGetRun,
          schema: "{\"type\":\"object\",\"required\":[\"id\",\"status\"],\"properties\":{\"id\":{\"type\":\"string\"},\"status\":{\"type\":\"string\"},\"error\":{\"type\":[\"object\",\"null\"],\"properties\":{\"message\":{\"type\":[\"string\",\"null\"]}}},\"stopReason\":{\"type\":[\"string\",\"null\"]},\"output\":{\"type\":[\"object\",\"null\"],\"properties\":{\"text\":{\"type\":[\"string\",\"null\"]},\"grounding\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"properties\":{\"citations\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]}}}}}}}}}}}",
        },
      },
      cancelRun: {
        method: "post",
        path: "/agent/runs/{id}/cancel",
        params: { id: "path" },
        reply: { check: restChecks.checkCancelRun, schema: "{\"type\":\"object\"}" },
      },
      team: {
        method: "get",
        path: "/websets/v0/teams/me",
        reply: { check: restChecks.checkTeam, schema: "{\"type\":\"object\"}" },
      },
    },
  },
  mcp: {
    servers: { search: { path: "/mcp", handshake: "optional" } },
    tools: { webSearchExa: { server: "search", name: "web_search_exa" } },
  },
};
