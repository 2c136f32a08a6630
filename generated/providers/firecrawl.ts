// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/firecrawl/index.js";
import type * as Rest from "../wire/firecrawl.openapi.js";
import * as restChecks from "../wire/firecrawl.openapi.checks.js";

export interface RestService {
  search(args: NonNullable<Rest.operations["search"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["search"]["responses"][200]["content"]["application/json"]>;
  scrape(args: NonNullable<Rest.operations["scrape"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["scrape"]["responses"][200]["content"]["application/json"]>;
  map(args: NonNullable<Rest.operations["map"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["map"]["responses"][200]["content"]["application/json"]>;
  startCrawl(args: NonNullable<Rest.operations["startCrawl"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["startCrawl"]["responses"][200]["content"]["application/json"]>;
  activeCrawls(args?: Record<string, never>, options?: Contract.RequestOptions): Promise<Rest.operations["activeCrawls"]["responses"][200]["content"]["application/json"]>;
  getCrawl(args: NonNullable<Rest.operations["getCrawl"]["parameters"]["path"]> & NonNullable<Rest.operations["getCrawl"]["parameters"]["query"]>, options?: Contract.RequestOptions): Promise<Rest.operations["getCrawl"]["responses"][200]["content"]["application/json"]>;
  cancelCrawl(args: NonNullable<Rest.operations["cancelCrawl"]["parameters"]["path"]>, options?: Contract.RequestOptions): Promise<Rest.operations["cancelCrawl"]["responses"][200]["content"]["application/json"]>;
  crawlErrors(args: NonNullable<Rest.operations["crawlErrors"]["parameters"]["path"]>, options?: Contract.RequestOptions): Promise<Rest.operations["crawlErrors"]["responses"][200]["content"]["application/json"]>;
  credits(args?: Record<string, never>, options?: Contract.RequestOptions): Promise<Rest.operations["credits"]["responses"][200]["content"]["application/json"]>;
}

export type Api = RestService;
export type Adapter = Pick<Normalizer<Api>, "search" | "read" | "crawl" | "map" | "quota" | "check">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {
  code: ["code", "status"],
  success: { path: "success", is: true },
  wait: ["retry_after_seconds"],
  waitText: { pattern: "retry after (\\d+)s" },
  rules: [
    {
      code: [
        "SCRAPE_ALL_ENGINES_FAILED",
        "SCRAPE_DNS_RESOLUTION_ERROR",
        "SCRAPE_SITE_ERROR",
        "SCRAPE_SSL_ERROR",
        "SCRAPE_UNSUPPORTED_FILE_ERROR",
      ],
      fault: "target",
    },
    { status: [200], code: ["failed", "cancelled"], fault: "request" },
    { code: ["SCRAPE_TIMEOUT"], fault: "target", says: "could not load the page in time" },
    {
      status: [402],
      fault: "quota",
      says: "has too few credits left for this request",
      help: "Top up the account, or lower a crawl's limit; `scoutline quota` shows what is left.",
    },
    { status: [403], fault: "request", says: "does not serve this site, this feature or this network address" },
    { status: [429], text: "keyless free tier", fault: "quota", says: "has reached its free tier's limit" },
  ],
};

export const contracts: Contract.ProviderModule["contracts"] = {
  rest: {
    endpoints: {
      search: {
        method: "post",
        path: "/v2/search",
        hasBody: true,
        reply: {
          check: restChecks.checkSearch,
          schema: "{\"type\":\"object\",\"required\":[\"data\"],\"properties\":{\"data\":{\"type\":\"object\",\"properties\":{\"web\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]},\"snippet\":{\"type\":[\"string\",\"null\"]},\"metadata\":{\"type\":[\"object\",\"null\"],\"properties\":{\"statusCode\":{\"type\":[\"number\",\"null\"]}}},\"markdown\":{\"type\":[\"string\",\"null\"]},\"date\":{\"type\":[\"string\",\"null\"]}}}},\"news\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]},\"snippet\":{\"type\":[\"string\",\"null\"]},\"metadata\":{\"type\":[\"object\",\"null\"],\"properties\":{\"statusCode\":{\"type\":[\"number\",\"null\"]}}},\"markdown\":{\"type\":[\"string\",\"null\"]},\"date\":{\"type\":[\"string\",\"null\"]}}}}}}}}",
        },
      },
      scrape: {
        method: "post",
        path: "/v2/scrape",
        hasBody: true,
        reply: {
          check: restChecks.checkScrape,
          schema: "{\"type\":\"object\",\"required\":[\"data\"],\"properties\":{\"data\":{\"type\":\"object\",\"properties\":{\"markdown\":{\"type\":[\"string\",\"null\"]},\"links\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"images\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"metadata\":{\"type\":[\"object\",\"null\"],\"properties\":{\"url\":{\"type\":[\"string\",\"null\"]},\"sourceURL\":{\"type\":[\"string\",\"null\"]},\"statusCode\":{\"type\":[\"number\",\"null\"]},\"title\":{\"anyOf\":[{\"type\":[\"string\",\"null\"]},{\"type\":\"array\",\"items\":{\"type\":\"string\"}}]}}}}}}}",
        },
      },
      map: {
        method: "post",
        path: "/v2/map",
        hasBody: true,
        reply: {
          check: restChecks.checkMap,
          schema: "{\"type\":\"object\",\"required\":[\"links\"],\"properties\":{\"links\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"}}}}}}",
        },
      },
      startCrawl: {
        method: "post",
        path: "/v2/crawl",
        hasBody: true,
        reply: {
          check: restChecks.checkStartCrawl,
          schema: "{\"type\":\"object\",\"required\":[\"id\"],\"properties\":{\"id\":{\"type\":\"string\"}}}",
        },
      },
      activeCrawls: {
        method: "get",
        path: "/v2/crawl/active",
        reply: {
          check: restChecks.checkActiveCrawls,
          schema: "{\"type\":\"object\",\"required\":[\"crawls\"],\"properties\":{\"crawls\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"id\",\"url\"],\"properties\":{\"id\":{\"type\":\"string\"},\"url\":{\"type\":\"string\"},\"created_at\":{\"type\":[\"string\",\"null\"]},\"options\":{\"type\":[\"object\",\"null\"],\"properties\":{\"limit\":{\"type\":[\"number\",\"null\"]},\"maxDiscoveryDepth\":{\"type\":[\"number\",\"null\"]},\"includePaths\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"excludePaths\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}}}}}}",
        },
      },
      getCrawl: {
        method: "get",
        path: "/v2/crawl/{id}",
        params: { id: "path", skip: "query" },
        reply: {
          check: restChecks.checkGetCrawl,
          schema: "{\"type\":\"object\",\"required\":[\"status\"],\"properties\":{\"status\":{\"type\":\"string\"},\"completed\":{\"type\":[\"number\",\"null\"]},\"total\":{\"type\":[\"number\",\"null\"]},\"next\":{\"type\":[\"string\",\"null\"]},\"data\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"properties\":{\"markdown\":{\"type\":[\"string\",\"null\"]},\"links\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"images\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}},\"metadata\":{\"type\":[\"object\",\"null\"],\"properties\":{\"url\":{\"type\":[\"string\",\"null\"]},\"sourceURL\":{\"type\":[\"string\",\"null\"]},\"statusCode\":{\"type\":[\"number\",\"null\"]},\"title\":{\"anyOf\":[{\"type\":[\"string\",\"null\"]},{\"type\":\"array\",\"items\":{\"type\":\"string\"}}]}}}}}}}}",
        },
      },
      cancelCrawl: {
        method: "delete",
        path: "/v2/crawl/{id}",
        params: { id: "path" },
        reply: { check: restChecks.checkCancelCrawl, schema: "{\"type\":\"object\"}" },
      },
      crawlErrors: {
        method: "get",
        path: "/v2/crawl/{id}/errors",
        params: { id: "path" },
        reply: {
          check: restChecks.checkCrawlErrors,
          schema: "{\"type\":\"object\",\"properties\":{\"errors\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"error\":{\"type\":[\"string\",\"null\"]}}}},\"robotsBlocked\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}",
        },
      },
      credits: {
        method: "get",
        path: "/v2/team/credit-usage",
        reply: {
          check: restChecks.checkCredits,
          schema: "{\"type\":\"object\",\"required\":[\"data\"],\"properties\":{\"data\":{\"type\":\"object\",\"required\":[\"remainingCredits\"],\"properties\":{\"remainingCredits\":{\"type\":\"number\"},\"planCredits\":{\"type\":[\"number\",\"null\"]},\"billingPeriodStart\":{\"type\":[\"string\",\"null\"]},\"billingPeriodEnd\":{\"type\":[\"string\",\"null\"]}}}}}",
        },
      },
    },
  },
};
