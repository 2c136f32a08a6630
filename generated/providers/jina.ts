// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/jina/index.js";
import type * as Reader from "../wire/jina-reader.openapi.js";
import * as readerChecks from "../wire/jina-reader.openapi.checks.js";
import type * as Search from "../wire/jina-search.openapi.js";
import * as searchChecks from "../wire/jina-search.openapi.checks.js";
import type * as Deepsearch from "../wire/jina-deepsearch.openapi.js";
import * as deepsearchChecks from "../wire/jina-deepsearch.openapi.checks.js";

export interface ReaderService {
  /** Any value switches an on/off header on, so one that is off is not sent. */
  read(args: NonNullable<Reader.operations["read"]["requestBody"]>["content"]["application/json"] & NonNullable<Reader.operations["read"]["parameters"]["header"]>, options?: Contract.RequestOptions): Promise<Reader.operations["read"]["responses"][200]["content"]["application/json"]>;
  account(args: NonNullable<Reader.operations["account"]["parameters"]["header"]>, options?: Contract.RequestOptions): Promise<Reader.operations["account"]["responses"][200]["content"]["text/plain"]>;
}

export interface SearchService {
  search(args: NonNullable<Search.operations["search"]["requestBody"]>["content"]["application/json"] & NonNullable<Search.operations["search"]["parameters"]["header"]>, options?: Contract.RequestOptions): Promise<Search.operations["search"]["responses"][200]["content"]["application/json"]>;
}

export interface DeepsearchService {
  research(args: NonNullable<Deepsearch.operations["research"]["requestBody"]>["content"]["application/json"], options: Contract.StreamOptions<Deepsearch.operations["research"]["responses"][200]["content"]["text/event-stream"]>): Promise<void>;
}

export type Api = { reader: ReaderService; search: SearchService; deepsearch: DeepsearchService };
export type Adapter = Pick<Normalizer<Api>, "search" | "read" | "research" | "quota" | "check">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {
  code: ["name"],
  success: { path: "code", is: 200 },
  wait: ["retryAfter", "retryAfterDate"],
  rules: [
    { code: ["AuthenticationFailedError", "AuthenticationRequiredError"], fault: "auth" },
    { code: ["InsufficientBalanceError"], fault: "quota" },
    { code: ["RateLimitTriggeredError"], fault: "rate" },
    { code: ["ParamValidationError", "BudgetExceededError"], fault: "request" },
    { code: ["AssertionFailureError"], text: "No search results available", fault: "empty" },
    { code: ["AssertionFailureError", "SubmittedDataMalformedError", "TargetFileTooLargeError"], fault: "target" },
    { code: ["AbuseAlleviationError", "SecurityCompromiseError"], fault: "target", says: "will not fetch this site" },
  ],
};

export const contracts: Contract.ProviderModule["contracts"] = {
  reader: {
    endpoints: {
      read: {
        method: "post",
        path: "/",
        params: {
          "X-Return-Format": "header",
          "X-Retain-Images": "header",
          "X-With-Links-Summary": "header",
          "X-With-Images-Summary": "header",
          "X-No-Gfm": "header",
          "X-Keep-Img-Data-Url": "header",
          "X-No-Cache": "header",
          "X-Timeout": "header",
        },
        hasBody: true,
        reply: {
          check: readerChecks.checkRead,
          schema: "{\"type\":\"object\",\"required\":[\"data\"],\"properties\":{\"data\":{\"type\":\"object\",\"properties\":{\"url\":{\"type\":[\"string\",\"null\"]},\"title\":{\"type\":[\"string\",\"null\"]},\"content\":{\"type\":[\"string\",\"null\"]},\"warning\":{\"type\":[\"string\",\"null\"]},\"httpStatus\":{\"type\":[\"number\",\"null\"]},\"text\":{\"type\":[\"string\",\"null\"]},\"links\":{\"anyOf\":[{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}}}]},\"images\":{\"anyOf\":[{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\"}},{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"array\",\"items\":{\"type\":\"string\"}}}]}}}}}",
        },
      },
      account: { method: "get", path: "/", params: { Accept: "header" }, media: "text" },
    },
  },
  search: {
    endpoints: {
      search: {
        method: "post",
        path: "/",
        params: { "X-Site": "header", "X-Respond-With": "header", "X-No-Cache": "header" },
        hasBody: true,
        reply: {
          check: searchChecks.checkSearch,
          schema: "{\"type\":\"object\",\"required\":[\"data\"],\"properties\":{\"data\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"content\":{\"type\":[\"string\",\"null\"]},\"warning\":{\"type\":[\"string\",\"null\"]},\"httpStatus\":{\"type\":[\"number\",\"null\"]},\"description\":{\"type\":[\"string\",\"null\"]},\"date\":{\"type\":[\"string\",\"null\"]},\"publishedTime\":{\"type\":[\"string\",\"null\"]}}}}}}",
        },
      },
    },
  },
  deepsearch: {
    endpoints: {
      research: {
        method: "post",
        path: "/v1/chat/completions",
        hasBody: true,
        media: "events",
        reply: {
          check: deepsearchChecks.checkResearch,
          schema: "{\"type\":\"object\",\"required\":[\"choices\"],\"properties\":{\"choices\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"finish_reason\":{\"type\":[\"string\",\"null\"]},\"delta\":{\"type\":[\"object\",\"null\"],\"properties\":{\"type\":{\"type\":[\"string\",\"null\"]},\"content\":{\"type\":[\"string\",\"null\"]},\"url\":{\"type\":[\"string\",\"null\"]},\"annotations\":{\"type\":[\"array\",\"null\"],\"items\":{\"type\":\"object\",\"properties\":{\"url_citation\":{\"type\":[\"object\",\"null\"],\"properties\":{\"title\":{\"type\":[\"string\",\"null\"]},\"url\":{\"type\":[\"string\",\"null\"]}}}}}}}}}}}}}",
        },
      },
    },
  },
};
