// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/perplexity/index.js";
import type * as Rest from "../wire/perplexity.openapi.js";
import * as restChecks from "../wire/perplexity.openapi.checks.js";

export interface RestService {
  search(args: NonNullable<Rest.operations["search"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["search"]["responses"][200]["content"]["application/json"]>;
  createRun(args: NonNullable<Rest.operations["createRun"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["createRun"]["responses"][200]["content"]["application/json"]>;
  getRun(args: NonNullable<Rest.operations["getRun"]["parameters"]["path"]>, options?: Contract.RequestOptions): Promise<Rest.operations["getRun"]["responses"][200]["content"]["application/json"]>;
  /** 400 means finished or unknown */
  cancelRun(args: NonNullable<Rest.operations["cancelRun"]["parameters"]["path"]>, options?: Contract.RequestOptions): Promise<Rest.operations["cancelRun"]["responses"][200]["content"]["application/json"]>;
}

export type Api = RestService;
export type Adapter = Pick<Normalizer<Api>, "search" | "research" | "check">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {
  code: ["error.type"],
  rules: [
    { code: ["insufficient_quota"], fault: "quota", help: "Add credit to the Perplexity account." },
    { code: ["forbidden"], fault: "auth", says: "has blocked the key" },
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
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"snippet\":{\"type\":[\"string\",\"null\"]},\"date\":{\"type\":[\"string\",\"null\"]},\"last_updated\":{\"type\":[\"string\",\"null\"]}}}}}}",
        },
      },
      createRun: {
        method: "post",
        path: "/v1/agent",
        hasBody: true,
        reply: {
          check: restChecks.checkCreateRun,
          schema: "{\"type\":\"object\",\"required\":[\"id\",\"status\"],\"properties\":{\"id\":{\"type\":\"string\"},\"status\":{\"type\":\"string\"},\"error\":{\"type\":[\"object\",\"null\"],\"properties\":{\"message\":{\"type\":[\"string\",\"null\"]}}},\"output\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"type\":{\"type\":\"string\"},\"content\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"type\":{\"type\":\"string\"},\"text\":{\"type\":[\"string\",\"null\"]}}}},\"results\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"id\":{\"type\":[\"number\",\"string\",\"null\"]},\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]}}}},\"contents\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"id\":{\"type\":[\"number\",\"string\",\"null\"]},\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]}}}}}}}}}",
        },
      },
      getRun: {
        method: "get",
        path: "/v1/agent/{id}",
        params: { id: "path" },
        reply: {
          check: restChecks.checkGetRun,
          schema: "{\"type\":\"object\",\"required\":[\"id\",\"status\"],\"properties\":{\"id\":{\"type\":\"string\"},\"status\":{\"type\":\"string\"},\"error\":{\"type\":[\"object\",\"null\"],\"properties\":{\"message\":{\"type\":[\"string\",\"null\"]}}},\"output\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"type\":{\"type\":\"string\"},\"content\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"type\":{\"type\":\"string\"},\"text\":{\"type\":[\"string\",\"null\"]}}}},\"results\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"id\":{\"type\":[\"number\",\"string\",\"null\"]},\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]}}}},\"contents\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"id\":{\"type\":[\"number\",\"string\",\"null\"]},\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]}}}}}}}}}",
        },
      },
      cancelRun: {
        method: "post",
        path: "/v1/agent/{id}/cancel",
        params: { id: "path" },
        reply: { check: restChecks.checkCancelRun, schema: "{\"type\":\"object\"}" },
      },
    },
  },
};
