// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/minimax/index.js";
import type * as Rest from "../wire/minimax.openapi.js";
import * as restChecks from "../wire/minimax.openapi.checks.js";

export interface RestService {
  search(args: NonNullable<Rest.operations["search"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["search"]["responses"][200]["content"]["application/json"]>;
  vlm(args: NonNullable<Rest.operations["vlm"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["vlm"]["responses"][200]["content"]["application/json"]>;
  remains(args?: Record<string, never>, options?: Contract.RequestOptions): Promise<Rest.operations["remains"]["responses"][200]["content"]["application/json"]>;
  balance(args?: Record<string, never>, options?: Contract.RequestOptions): Promise<Rest.operations["balance"]["responses"][200]["content"]["application/json"]>;
}

export type Api = RestService;
export type Adapter = Pick<Normalizer<Api>, "search" | "vision" | "quota" | "check">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {
  code: ["base_resp.status_code"],
  message: ["base_resp.status_msg"],
  success: { path: "base_resp.status_code", is: 0 },
  rules: [
    {
      code: ["1004", "2049"],
      fault: "auth",
      help: "Check MINIMAX_API_KEY, and MINIMAX_REGION (global or cn): a key works in its own region only.",
    },
    { code: ["1002", "1039", "1041", "2045"], fault: "rate" },
    { code: ["2056"], fault: "quota", says: "has used up the plan's current window" },
    { code: ["1008", "1028", "1030"], fault: "quota" },
    { code: ["2061"], fault: "request", says: "does not include this in your plan" },
    {
      code: ["2062"],
      fault: "quota",
      says: "has no active Token Plan for this key",
      help: "Renew the Token Plan, or use another key.",
    },
    {
      code: ["2038"],
      fault: "auth",
      says: "needs the account's real-name verification",
      help: "Complete the verification in the MiniMax console.",
    },
    { code: ["1026", "1027"], fault: "request", says: "blocked the request or its answer with its content filter" },
    { code: ["2013", "1042"], fault: "request", says: "found the input invalid" },
    { code: ["1000", "1001", "1024", "1033"], fault: "server" },
    { status: [403], fault: "auth" },
  ],
};

export const contracts: Contract.ProviderModule["contracts"] = {
  rest: {
    endpoints: {
      search: {
        method: "post",
        path: "/v1/coding_plan/search",
        hasBody: true,
        reply: {
          check: restChecks.checkSearch,
          schema: "{\"type\":\"object\",\"properties\":{\"base_resp\":{\"type\":\"object\"},\"organic\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"link\"],\"properties\":{\"link\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"snippet\":{\"type\":[\"string\",\"null\"]},\"date\":{\"type\":[\"string\",\"null\"]}}}}}}",
        },
      },
      vlm: {
        method: "post",
        path: "/v1/coding_plan/vlm",
        hasBody: true,
        reply: {
          check: restChecks.checkVlm,
          schema: "{\"type\":\"object\",\"required\":[\"content\"],\"properties\":{\"content\":{\"type\":[\"string\",\"null\"]}}}",
        },
      },
      remains: {
        method: "get",
        path: "/v1/token_plan/remains",
        reply: {
          check: restChecks.checkRemains,
          schema: "{\"type\":\"object\",\"required\":[\"model_remains\"],\"properties\":{\"model_remains\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"model_name\"],\"properties\":{\"model_name\":{\"type\":\"string\"},\"start_time\":{\"type\":\"number\"},\"end_time\":{\"type\":\"number\"},\"current_interval_total_count\":{\"type\":\"number\"},\"current_interval_usage_count\":{\"type\":\"number\"},\"current_interval_remaining_percent\":{\"type\":\"number\"},\"current_interval_status\":{\"type\":\"number\"},\"weekly_start_time\":{\"type\":\"number\"},\"weekly_end_time\":{\"type\":\"number\"},\"current_weekly_total_count\":{\"type\":\"number\"},\"current_weekly_usage_count\":{\"type\":\"number\"},\"current_weekly_remaining_percent\":{\"type\":\"number\"},\"current_weekly_status\":{\"type\":\"number\"},\"weekly_boost_permille\":{\"type\":\"number\"}}}}}}",
        },
      },
      balance: {
        method: "get",
        path: "/account/query_balance",
        reply: {
          check: restChecks.checkBalance,
          schema: "{\"type\":\"object\",\"required\":[\"available_amount\"],\"properties\":{\"available_amount\":{\"type\":\"string\",\"pattern\":\"^-?\\\\d+(\\\\.\\\\d+)?$\"}}}",
        },
      },
    },
  },
};
