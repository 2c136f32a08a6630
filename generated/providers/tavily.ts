// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/tavily.js";
import type * as Rest from "../wire/tavily.openapi.js";
import * as restChecks from "../wire/tavily.openapi.checks.js";

export interface RestService {
  search(args: NonNullable<Rest.operations["search"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["search"]["responses"][200]["content"]["application/json"]>;
  extract(args: NonNullable<Rest.operations["extract"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["extract"]["responses"][200]["content"]["application/json"]>;
}

export type Api = RestService;
export type Adapter = Pick<Normalizer<Api>, "search" | "read">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {
  code: ["detail.error_code"],
  message: ["detail.error", "detail.0.msg"],
  wait: ["error.retry_after_seconds"],
  rules: [
    { status: [432, 433], fault: "quota" },
    { status: [429], has: "error.window", fault: "quota", says: "has reached its free tier's limit" },
    { status: [403], fault: "target", says: "does not support this URL" },
    { status: [434], fault: "rate", says: "has no capacity just now" },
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
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"content\":{\"type\":[\"string\",\"null\"]},\"published_date\":{\"type\":[\"string\",\"null\"]}}}}}}",
        },
      },
      extract: {
        method: "post",
        path: "/extract",
        hasBody: true,
        reply: {
          check: restChecks.checkExtract,
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"raw_content\":{\"type\":[\"string\",\"null\"]},\"images\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}}}}",
        },
      },
    },
  },
};
