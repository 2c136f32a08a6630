// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/spider/index.js";
import type * as Rest from "../wire/spider.openapi.js";
import * as restChecks from "../wire/spider.openapi.checks.js";

export interface RestService {
  search(args: NonNullable<Rest.operations["search"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["search"]["responses"][200]["content"]["application/json"]>;
  scrape(args: NonNullable<Rest.operations["scrape"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["scrape"]["responses"][200]["content"]["application/json"] | null>;
  crawl(args: NonNullable<Rest.operations["crawl"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["crawl"]["responses"][200]["content"]["application/json"] | null>;
  links(args: NonNullable<Rest.operations["links"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Rest.operations["links"]["responses"][200]["content"]["application/json"] | null>;
  credits(args?: Record<string, never>, options?: Contract.RequestOptions): Promise<Rest.operations["credits"]["responses"][200]["content"]["application/json"]>;
}

export type Api = RestService;
export type Adapter = Pick<Normalizer<Api>, "search" | "read" | "crawl" | "map" | "quota" | "check">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = { message: ["0.error"], rules: [{ has: "0.url", fault: "target" }, { has: "url", fault: "target" }] };

export const contracts: Contract.ProviderModule["contracts"] = {
  rest: {
    endpoints: {
      search: {
        method: "post",
        path: "/search",
        hasBody: true,
        reply: {
          check: restChecks.checkSearch,
          schema: "{\"anyOf\":[{\"type\":\"object\",\"required\":[\"content\"],\"properties\":{\"content\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":[\"string\",\"null\"]},\"title\":{\"type\":[\"string\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]},\"metadata\":{\"type\":[\"object\",\"null\"],\"properties\":{\"title\":{\"type\":[\"string\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]}}},\"status\":{\"type\":[\"number\",\"null\"]},\"error\":{\"type\":[\"string\",\"null\"]},\"content\":{\"anyOf\":[{\"type\":[\"string\",\"null\"]},{\"type\":\"object\",\"properties\":{\"markdown\":{\"type\":[\"string\",\"null\"]},\"commonmark\":{\"type\":[\"string\",\"null\"]},\"text\":{\"type\":[\"string\",\"null\"]},\"raw\":{\"type\":[\"string\",\"null\"]}}}]}}}}}},{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":[\"string\",\"null\"]},\"title\":{\"type\":[\"string\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]},\"metadata\":{\"type\":[\"object\",\"null\"],\"properties\":{\"title\":{\"type\":[\"string\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]}}},\"status\":{\"type\":[\"number\",\"null\"]},\"error\":{\"type\":[\"string\",\"null\"]},\"content\":{\"anyOf\":[{\"type\":[\"string\",\"null\"]},{\"type\":\"object\",\"properties\":{\"markdown\":{\"type\":[\"string\",\"null\"]},\"commonmark\":{\"type\":[\"string\",\"null\"]},\"text\":{\"type\":[\"string\",\"null\"]},\"raw\":{\"type\":[\"string\",\"null\"]}}}]}}}}]}",
        },
      },
      scrape: {
        method: "post",
        path: "/scrape",
        hasBody: true,
        reply: {
          check: restChecks.checkScrape,
          schema: "{\"anyOf\":[{\"anyOf\":[{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"status\":{\"type\":[\"number\",\"null\"]},\"error\":{\"type\":[\"string\",\"null\"]},\"content\":{\"anyOf\":[{\"type\":[\"string\",\"null\"]},{\"type\":\"object\",\"properties\":{\"markdown\":{\"type\":[\"string\",\"null\"]},\"commonmark\":{\"type\":[\"string\",\"null\"]},\"text\":{\"type\":[\"string\",\"null\"]},\"raw\":{\"type\":[\"string\",\"null\"]}}}]},\"metadata\":{\"type\":[\"object\",\"null\"],\"properties\":{\"title\":{\"type\":[\"string\",\"null\"]}}},\"links\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}},{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"status\":{\"type\":[\"number\",\"null\"]},\"error\":{\"type\":[\"string\",\"null\"]},\"content\":{\"anyOf\":[{\"type\":[\"string\",\"null\"]},{\"type\":\"object\",\"properties\":{\"markdown\":{\"type\":[\"string\",\"null\"]},\"commonmark\":{\"type\":[\"string\",\"null\"]},\"text\":{\"type\":[\"string\",\"null\"]},\"raw\":{\"type\":[\"string\",\"null\"]}}}]},\"metadata\":{\"type\":[\"object\",\"null\"],\"properties\":{\"title\":{\"type\":[\"string\",\"null\"]}}},\"links\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}]},{\"type\":\"null\"}]}",
        },
      },
      crawl: {
        method: "post",
        path: "/crawl",
        hasBody: true,
        reply: {
          check: restChecks.checkCrawl,
          schema: "{\"anyOf\":[{\"anyOf\":[{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"status\":{\"type\":[\"number\",\"null\"]},\"error\":{\"type\":[\"string\",\"null\"]},\"content\":{\"anyOf\":[{\"type\":[\"string\",\"null\"]},{\"type\":\"object\",\"properties\":{\"markdown\":{\"type\":[\"string\",\"null\"]},\"commonmark\":{\"type\":[\"string\",\"null\"]},\"text\":{\"type\":[\"string\",\"null\"]},\"raw\":{\"type\":[\"string\",\"null\"]}}}]},\"metadata\":{\"type\":[\"object\",\"null\"],\"properties\":{\"title\":{\"type\":[\"string\",\"null\"]}}},\"links\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}},{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"status\":{\"type\":[\"number\",\"null\"]},\"error\":{\"type\":[\"string\",\"null\"]},\"content\":{\"anyOf\":[{\"type\":[\"string\",\"null\"]},{\"type\":\"object\",\"properties\":{\"markdown\":{\"type\":[\"string\",\"null\"]},\"commonmark\":{\"type\":[\"string\",\"null\"]},\"text\":{\"type\":[\"string\",\"null\"]},\"raw\":{\"type\":[\"string\",\"null\"]}}}]},\"metadata\":{\"type\":[\"object\",\"null\"],\"properties\":{\"title\":{\"type\":[\"string\",\"null\"]}}},\"links\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}]},{\"type\":\"null\"}]}",
        },
      },
      links: {
        method: "post",
        path: "/links",
        hasBody: true,
        reply: {
          check: restChecks.checkLinks,
          schema: "{\"anyOf\":[{\"anyOf\":[{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"status\":{\"type\":[\"number\",\"null\"]},\"error\":{\"type\":[\"string\",\"null\"]},\"content\":{\"anyOf\":[{\"type\":[\"string\",\"null\"]},{\"type\":\"object\",\"properties\":{\"markdown\":{\"type\":[\"string\",\"null\"]},\"commonmark\":{\"type\":[\"string\",\"null\"]},\"text\":{\"type\":[\"string\",\"null\"]},\"raw\":{\"type\":[\"string\",\"null\"]}}}]},\"metadata\":{\"type\":[\"object\",\"null\"],\"properties\":{\"title\":{\"type\":[\"string\",\"null\"]}}},\"links\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}},{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"status\":{\"type\":[\"number\",\"null\"]},\"error\":{\"type\":[\"string\",\"null\"]},\"content\":{\"anyOf\":[{\"type\":[\"string\",\"null\"]},{\"type\":\"object\",\"properties\":{\"markdown\":{\"type\":[\"string\",\"null\"]},\"commonmark\":{\"type\":[\"string\",\"null\"]},\"text\":{\"type\":[\"string\",\"null\"]},\"raw\":{\"type\":[\"string\",\"null\"]}}}]},\"metadata\":{\"type\":[\"object\",\"null\"],\"properties\":{\"title\":{\"type\":[\"string\",\"null\"]}}},\"links\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"string\"}}}}]},{\"type\":\"null\"}]}",
        },
      },
      credits: {
        method: "get",
        path: "/data/credits",
        reply: {
          check: restChecks.checkCredits,
          schema: "{\"type\":\"object\",\"required\":[\"data\"],\"properties\":{\"data\":{\"type\":\"object\",\"required\":[\"credits\"],\"properties\":{\"credits\":{\"anyOf\":[{\"type\":\"number\"},{\"type\":\"string\",\"pattern\":\"^-?\\\\d+(\\\\.\\\\d+)?$\"}]}}}}}",
        },
      },
    },
  },
};
