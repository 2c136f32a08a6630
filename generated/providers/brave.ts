// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/brave/index.js";
import type * as Rest from "../wire/brave.openapi.js";
import * as restChecks from "../wire/brave.openapi.checks.js";

export interface RestService {
  /** A call without q is refused at no charge, which checks the key */
  web(args?: NonNullable<Rest.operations["web"]["parameters"]["query"]>, options?: Contract.RequestOptions): Promise<Rest.operations["web"]["responses"][200]["content"]["application/json"]>;
  news(args: NonNullable<Rest.operations["news"]["parameters"]["query"]>, options?: Contract.RequestOptions): Promise<Rest.operations["news"]["responses"][200]["content"]["application/json"]>;
  videos(args: NonNullable<Rest.operations["videos"]["parameters"]["query"]>, options?: Contract.RequestOptions): Promise<Rest.operations["videos"]["responses"][200]["content"]["application/json"]>;
  passages(args: NonNullable<Rest.operations["passages"]["parameters"]["query"]>, options?: Contract.RequestOptions): Promise<Rest.operations["passages"]["responses"][200]["content"]["application/json"]>;
}

export type Api = RestService;
export type Adapter = Pick<Normalizer<Api>, "search" | "quota" | "check">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {
  message: ["error.detail"],
  rules: [
    { code: ["SUBSCRIPTION_TOKEN_INVALID"], fault: "auth" },
    { code: ["QUOTA_LIMITED", "USAGE_LIMIT_EXCEEDED"], fault: "quota" },
    { code: ["OPTION_NOT_IN_PLAN"], fault: "request", says: "does not include this feature in the plan" },
    { status: [403], fault: "auth" },
  ],
};

export const contracts: Contract.ProviderModule["contracts"] = {
  rest: {
    endpoints: {
      web: {
        method: "get",
        path: "/res/v1/web/search",
        params: {
          q: "query",
          country: "query",
          freshness: "query",
          count: "query",
          spellcheck: "query",
          text_decorations: "query",
          result_filter: "query",
        },
        reply: {
          check: restChecks.checkWeb,
          schema: "{\"anyOf\":[{\"type\":\"object\",\"required\":[\"web\"],\"properties\":{\"web\":{\"type\":[\"object\",\"null\"],\"properties\":{\"results\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]},\"extra_snippets\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"page_age\":{\"type\":[\"string\",\"null\"]},\"age\":{\"type\":[\"string\",\"null\"]},\"meta_url\":{\"type\":[\"object\",\"null\"],\"properties\":{\"netloc\":{\"type\":[\"string\",\"null\"]}}}}}}}}}},{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"type\":{\"type\":\"string\"},\"web\":{\"type\":[\"object\",\"null\"],\"properties\":{\"results\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]},\"extra_snippets\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"page_age\":{\"type\":[\"string\",\"null\"]},\"age\":{\"type\":[\"string\",\"null\"]},\"meta_url\":{\"type\":[\"object\",\"null\"],\"properties\":{\"netloc\":{\"type\":[\"string\",\"null\"]}}}}}}}}}}]}",
        },
      },
      news: {
        method: "get",
        path: "/res/v1/news/search",
        params: {
          q: "query",
          country: "query",
          freshness: "query",
          count: "query",
          spellcheck: "query",
          extra_snippets: "query",
        },
        reply: {
          check: restChecks.checkNews,
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]},\"extra_snippets\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"page_age\":{\"type\":[\"string\",\"null\"]},\"age\":{\"type\":[\"string\",\"null\"]},\"meta_url\":{\"type\":[\"object\",\"null\"],\"properties\":{\"netloc\":{\"type\":[\"string\",\"null\"]}}}}}}}}",
        },
      },
      videos: {
        method: "get",
        path: "/res/v1/videos/search",
        params: { q: "query", country: "query", freshness: "query", count: "query", spellcheck: "query" },
        reply: {
          check: restChecks.checkVideos,
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]},\"extra_snippets\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"page_age\":{\"type\":[\"string\",\"null\"]},\"age\":{\"type\":[\"string\",\"null\"]},\"meta_url\":{\"type\":[\"object\",\"null\"],\"properties\":{\"netloc\":{\"type\":[\"string\",\"null\"]}}}}}}}}",
        },
      },
      passages: {
        method: "get",
        path: "/res/v1/llm/context",
        params: {
          q: "query",
          country: "query",
          freshness: "query",
          count: "query",
          spellcheck: "query",
          maximum_number_of_urls: "query",
          goggles: "query",
        },
        reply: {
          check: restChecks.checkPassages,
          schema: "{\"type\":\"object\",\"required\":[\"grounding\"],\"properties\":{\"grounding\":{\"type\":\"object\",\"properties\":{\"generic\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"snippets\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}}}},\"sources\":{\"type\":[\"object\",\"null\"],\"additionalProperties\":true}}}",
        },
      },
    },
  },
};
