// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/tavily/index.js";
import type * as Rest from "../wire/tavily.openapi.js";
import * as restChecks from "../wire/tavily.openapi.checks.js";
import type * as Stream from "../wire/tavily-stream.openapi.js";
import * as streamChecks from "../wire/tavily-stream.openapi.checks.js";

export interface RestService {
  search(args: NonNullable<Rest.operations["search"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["search"]["responses"][200]["content"]["application/json"]>;
  extract(args: NonNullable<Rest.operations["extract"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["extract"]["responses"][200]["content"]["application/json"]>;
  crawl(args: NonNullable<Rest.operations["crawl"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["crawl"]["responses"][200]["content"]["application/json"]>;
  map(args: NonNullable<Rest.operations["map"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["map"]["responses"][200]["content"]["application/json"]>;
  startResearch(args: NonNullable<Rest.operations["startResearch"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["startResearch"]["responses"][201]["content"]["application/json"]>;
  getResearch(args: NonNullable<Rest.operations["getResearch"]["parameters"]["path"]>, options?: Contract.RequestOptions): Promise<Rest.operations["getResearch"]["responses"][200]["content"]["application/json"] | Rest.operations["getResearch"]["responses"][202]["content"]["application/json"]>;
  usage(args?: Record<string, never>, options?: Contract.RequestOptions): Promise<Rest.operations["usage"]["responses"][200]["content"]["application/json"]>;
}

export interface StreamService {
  /** The same route as startResearch. It has a file of its own because a path holds one POST. */
  research(args: NonNullable<Stream.operations["research"]["requestBody"]>["content"]["application/json"], options: Contract.StreamOptions<Stream.operations["research"]["responses"][200]["content"]["text/event-stream"]>): Promise<void>;
}

export type Api = { rest: RestService; stream: StreamService };
export type Adapter = Pick<Normalizer<Api>, "search" | "read" | "crawl" | "map" | "research" | "quota" | "check">;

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
      crawl: {
        method: "post",
        path: "/crawl",
        hasBody: true,
        reply: {
          check: restChecks.checkCrawl,
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"raw_content\":{\"type\":[\"string\",\"null\"]},\"images\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}}}}",
        },
      },
      map: {
        method: "post",
        path: "/map",
        hasBody: true,
        reply: {
          check: restChecks.checkMap,
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}}}}",
        },
      },
      startResearch: {
        method: "post",
        path: "/research",
        hasBody: true,
        reply: {
          check: restChecks.checkStartResearch,
          schema: "{\"type\":\"object\",\"required\":[\"request_id\"],\"properties\":{\"request_id\":{\"type\":\"string\"}}}",
        },
      },
      getResearch: {
        method: "get",
        path: "/research/{request_id}",
        params: { request_id: "path" },
        reply: {
          check: restChecks.checkGetResearch,
          schema: "{\"type\":\"object\",\"required\":[\"status\"],\"properties\":{\"status\":{\"type\":\"string\"},\"content\":{\"type\":[\"string\",\"null\"]},\"sources\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":[\"object\",\"null\"],\"properties\":{\"title\":{\"type\":[\"string\",\"null\"]},\"url\":{\"type\":[\"string\",\"null\"]}}}}}}",
        },
      },
      usage: {
        method: "get",
        path: "/usage",
        reply: {
          check: restChecks.checkUsage,
          schema: "{\"type\":\"object\",\"required\":[\"key\"],\"properties\":{\"key\":{\"type\":\"object\",\"properties\":{\"usage\":{\"type\":[\"number\",\"null\"]},\"limit\":{\"type\":[\"number\",\"null\"]},\"search_usage\":{\"type\":[\"number\",\"null\"]},\"extract_usage\":{\"type\":[\"number\",\"null\"]},\"crawl_usage\":{\"type\":[\"number\",\"null\"]},\"map_usage\":{\"type\":[\"number\",\"null\"]},\"research_usage\":{\"type\":[\"number\",\"null\"]}}},\"account\":{\"type\":[\"object\",\"null\"],\"properties\":{\"current_plan\":{\"type\":[\"string\",\"null\"]},\"plan_usage\":{\"type\":[\"number\",\"null\"]},\"plan_limit\":{\"type\":[\"number\",\"null\"]}}}}}",
        },
      },
    },
  },
  stream: {
    endpoints: {
      research: {
        method: "post",
        path: "/research",
        hasBody: true,
        media: "events",
        reply: {
          check: streamChecks.checkResearch,
          schema: "{\"type\":\"object\",\"properties\":{\"error\":{},\"choices\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"properties\":{\"delta\":{\"type\":[\"object\",\"null\"],\"properties\":{\"content\":{\"type\":[\"string\",\"null\"]},\"sources\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":[\"object\",\"null\"],\"properties\":{\"title\":{\"type\":[\"string\",\"null\"]},\"url\":{\"type\":[\"string\",\"null\"]}}}}}}}}}}}",
        },
      },
    },
  },
};
