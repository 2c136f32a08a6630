// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/linkup.js";
import type * as Rest from "../wire/linkup.openapi.js";
import * as restChecks from "../wire/linkup.openapi.checks.js";

export interface RestService {
  search(args: NonNullable<Rest.operations["search"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["search"]["responses"][200]["content"]["application/json"]>;
  fetch(args: NonNullable<Rest.operations["fetch"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["fetch"]["responses"][200]["content"]["application/json"]>;
  startResearch(args: NonNullable<Rest.operations["startResearch"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["startResearch"]["responses"][200]["content"]["application/json"]>;
  listResearch(args?: NonNullable<Rest.operations["listResearch"]["parameters"]["query"]>, options?: Contract.RequestOptions): Promise<Rest.operations["listResearch"]["responses"][200]["content"]["application/json"]>;
  getResearch(args: NonNullable<Rest.operations["getResearch"]["parameters"]["path"]>, options?: Contract.RequestOptions): Promise<Rest.operations["getResearch"]["responses"][200]["content"]["application/json"]>;
  balance(args?: Record<string, never>, options?: Contract.RequestOptions): Promise<Rest.operations["balance"]["responses"][200]["content"]["application/json"]>;
}

export type Api = RestService;
export type Adapter = Pick<Normalizer<Api>, "search" | "read" | "research" | "quota" | "check">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {
  rules: [
    { code: ["SEARCH_QUERY_NO_RESULT"], fault: "empty" },
    {
      code: [
        "FETCH_ERROR",
        "FETCH_TARGET_UNREACHABLE",
        "FETCH_RESPONSE_TOO_LARGE",
        "FETCH_UNSUPPORTED_CONTENT_TYPE",
        "FETCH_URL_IS_FILE",
      ],
      fault: "target",
    },
    { code: ["INSUFFICIENT_FUNDS_CREDITS", "EXCEED_BUDGET_LIMIT"], fault: "quota" },
    { code: ["X402_PAYMENT_REQUIRED"], fault: "auth", says: "received no key" },
    { code: ["FORBIDDEN"], fault: "auth" },
    {
      code: ["IP_NOT_WHITELISTED"],
      fault: "auth",
      says: "does not accept the key from this address",
      help: "Add this machine's public address to those that the Linkup key allows.",
    },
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
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"type\":{\"type\":[\"string\",\"null\"]},\"name\":{\"type\":[\"string\",\"null\"]},\"content\":{\"type\":[\"string\",\"null\"]}}}}}}",
        },
      },
      fetch: {
        method: "post",
        path: "/fetch",
        hasBody: true,
        reply: {
          check: restChecks.checkFetch,
          schema: "{\"type\":\"object\",\"required\":[\"markdown\"],\"properties\":{\"markdown\":{\"type\":[\"string\",\"null\"]},\"images\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"alt\":{\"type\":[\"string\",\"null\"]}}}}}}",
        },
      },
      startResearch: {
        method: "post",
        path: "/research",
        hasBody: true,
        reply: {
          check: restChecks.checkStartResearch,
          schema: "{\"type\":\"object\",\"required\":[\"id\"],\"properties\":{\"id\":{\"type\":\"string\"}}}",
        },
      },
      listResearch: {
        method: "get",
        path: "/research",
        params: { page: "query", pageSize: "query", sortBy: "query", sortDirection: "query" },
        reply: {
          check: restChecks.checkListResearch,
          schema: "{\"type\":\"object\",\"required\":[\"data\"],\"properties\":{\"data\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"id\",\"createdAt\",\"input\"],\"properties\":{\"id\":{\"type\":\"string\"},\"createdAt\":{\"type\":\"string\"},\"status\":{\"type\":[\"string\",\"null\"]},\"input\":{\"type\":\"object\",\"properties\":{\"q\":{\"type\":[\"string\",\"null\"]},\"outputType\":{\"type\":[\"string\",\"null\"]},\"reasoningDepth\":{\"type\":[\"string\",\"null\"]},\"includeDomains\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}}}},\"metadata\":{\"type\":[\"object\",\"null\"],\"properties\":{\"totalPages\":{\"type\":[\"number\",\"null\"]}}}}}",
        },
      },
      getResearch: {
        method: "get",
        path: "/research/{id}",
        params: { id: "path" },
        reply: {
          check: restChecks.checkGetResearch,
          schema: "{\"type\":\"object\",\"required\":[\"status\"],\"properties\":{\"status\":{\"type\":\"string\"},\"error\":{\"type\":[\"string\",\"null\"]},\"output\":{\"type\":[\"object\",\"null\"],\"properties\":{\"answer\":{\"type\":[\"string\",\"null\"]},\"sources\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":[\"object\",\"null\"],\"properties\":{\"name\":{\"type\":[\"string\",\"null\"]},\"url\":{\"type\":[\"string\",\"null\"]}}}}}}}}",
        },
      },
      balance: {
        method: "get",
        path: "/credits/balance",
        reply: {
          check: restChecks.checkBalance,
          schema: "{\"type\":\"object\",\"required\":[\"balance\"],\"properties\":{\"balance\":{\"type\":\"number\"}}}",
        },
      },
    },
  },
};
