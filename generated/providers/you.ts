// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/you.js";
import type * as Index from "../wire/you-index.openapi.js";
import * as indexChecks from "../wire/you-index.openapi.checks.js";
import type * as Platform from "../wire/you-api.openapi.js";
import * as platformChecks from "../wire/you-api.openapi.checks.js";

export interface IndexService {
  search(args: NonNullable<Index.operations["search"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Index.operations["search"]["responses"][200]["content"]["application/json"]>;
  contents(args: NonNullable<Index.operations["contents"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Index.operations["contents"]["responses"][200]["content"]["application/json"]>;
}

export interface PlatformService {
  freeSearch(args: NonNullable<Platform.operations["freeSearch"]["parameters"]["query"]>, options?: Contract.RequestOptions): Promise<Platform.operations["freeSearch"]["responses"][200]["content"]["application/json"]>;
  startResearch(args: NonNullable<Platform.operations["startResearch"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Platform.operations["startResearch"]["responses"][200]["content"]["application/json"]>;
  getResearch(args: NonNullable<Platform.operations["getResearch"]["parameters"]["path"]>, options?: Contract.RequestOptions): Promise<Platform.operations["getResearch"]["responses"][200]["content"]["application/json"]>;
  balance(args?: Record<string, never>, options?: Contract.RequestOptions): Promise<Platform.operations["balance"]["responses"][200]["content"]["application/json"]>;
}

export type Api = { index: IndexService; platform: PlatformService };
export type Adapter = Pick<Normalizer<Api>, "search" | "read" | "research" | "quota" | "check">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {
  message: ["detail", "detail.0.msg"],
  wait: ["reset_at"],
  rules: [
    { status: [402], header: "payment-required", fault: "quota", says: "asks to be paid for each call" },
    {
      status: [403],
      fault: "request",
      says: "has not enabled this API for the key",
      help: "You.com scopes keys by product. Enable this one for the key, or use another provider.",
    },
  ],
};

export const contracts: Contract.ProviderModule["contracts"] = {
  index: {
    endpoints: {
      search: {
        method: "post",
        path: "/v1/search",
        hasBody: true,
        reply: {
          check: indexChecks.checkSearch,
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"object\",\"properties\":{\"web\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]},\"snippets\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"page_age\":{\"type\":[\"string\",\"null\"]},\"contents\":{\"type\":[\"object\",\"null\"],\"properties\":{\"markdown\":{\"type\":[\"string\",\"null\"]}}}}}},\"news\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]},\"snippets\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"page_age\":{\"type\":[\"string\",\"null\"]},\"contents\":{\"type\":[\"object\",\"null\"],\"properties\":{\"markdown\":{\"type\":[\"string\",\"null\"]}}}}}}}}}}",
        },
      },
      contents: {
        method: "post",
        path: "/v1/contents",
        hasBody: true,
        reply: {
          check: indexChecks.checkContents,
          schema: "{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"url\":{\"type\":[\"string\",\"null\"]},\"title\":{\"type\":[\"string\",\"null\"]},\"markdown\":{\"type\":[\"string\",\"null\"]}}}}",
        },
      },
    },
  },
  platform: {
    endpoints: {
      freeSearch: {
        method: "get",
        path: "/v1/agents/search",
        params: { query: "query", count: "query" },
        reply: {
          check: platformChecks.checkFreeSearch,
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"object\",\"properties\":{\"web\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]},\"snippets\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"page_age\":{\"type\":[\"string\",\"null\"]}}}},\"news\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]},\"snippets\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"page_age\":{\"type\":[\"string\",\"null\"]}}}}}}}}",
        },
      },
      startResearch: {
        method: "post",
        path: "/v1/research",
        hasBody: true,
        reply: {
          check: platformChecks.checkStartResearch,
          schema: "{\"type\":\"object\",\"required\":[\"task_id\"],\"properties\":{\"task_id\":{\"type\":\"string\"}}}",
        },
      },
      getResearch: {
        method: "get",
        path: "/v1/research/{task_id}",
        params: { task_id: "path" },
        reply: {
          check: platformChecks.checkGetResearch,
          schema: "{\"type\":\"object\",\"required\":[\"status\"],\"properties\":{\"status\":{\"type\":\"string\"},\"error\":{\"type\":[\"string\",\"null\"]},\"warnings\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"result\":{\"type\":[\"object\",\"null\"],\"properties\":{\"warnings\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"output\":{\"type\":[\"object\",\"null\"],\"properties\":{\"content\":{\"type\":[\"string\",\"null\"]},\"sources\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":[\"object\",\"null\"],\"properties\":{\"title\":{\"type\":[\"string\",\"null\"]},\"url\":{\"type\":[\"string\",\"null\"]}}}}}}}}}}",
        },
      },
      balance: {
        method: "get",
        path: "/v1/billing/account_balance",
        reply: {
          check: platformChecks.checkBalance,
          schema: "{\"type\":\"object\",\"required\":[\"data\"],\"properties\":{\"data\":{\"type\":\"object\",\"required\":[\"attributes\"],\"properties\":{\"attributes\":{\"type\":\"object\",\"required\":[\"balance\"],\"properties\":{\"balance\":{\"type\":\"number\"}}}}}}}",
        },
      },
    },
  },
};
