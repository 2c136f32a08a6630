// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/searxng.js";
import type * as Rest from "../wire/searxng.openapi.js";
import * as restChecks from "../wire/searxng.openapi.checks.js";

export interface RestService {
  search(args: NonNullable<Rest.operations["search"]["parameters"]["query"]>, options?: Contract.RequestOptions): Promise<Rest.operations["search"]["responses"][200]["content"]["application/json"]>;
}

export type Api = RestService;
export type Adapter = Pick<Normalizer<Api>, "search" | "check">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {
  rules: [
    {
      status: [401],
      fault: "auth",
      says: "is behind a sign-in that refused the request",
      help: "Put the user name and password in SEARXNG_URL, before the host: user:password@host.",
    },
    {
      status: [403],
      fault: "setup",
      says: "has JSON output switched off",
      help: "Add json to search.formats in the server's settings.yml, and restart it.",
    },
    {
      status: [404],
      fault: "setup",
      says: "was not found at that address",
      help: "Set SEARXNG_URL to the server's front page, with any path prefix and without /search.",
    },
    {
      status: [429],
      fault: "rate",
      says: "turned the request away with its limiter",
      help: "List this machine under botdetection.ip_lists.pass_ip in the server's limiter.toml, or switch server.limiter off.",
      waitMs: 900000,
    },
  ],
};

export const contracts: Contract.ProviderModule["contracts"] = {
  rest: {
    endpoints: {
      search: {
        method: "get",
        path: "/search",
        params: { q: "query", format: "query", categories: "query", language: "query", time_range: "query", pageno: "query" },
        reply: {
          check: restChecks.checkSearch,
          schema: "{\"type\":\"object\",\"required\":[\"results\"],\"properties\":{\"results\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"url\"],\"properties\":{\"url\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"content\":{\"type\":[\"string\",\"null\"]},\"publishedDate\":{\"type\":[\"string\",\"null\"]}}}},\"unresponsive_engines\":{\"type\":[\"array\",\"null\"],\"items\":{}}}}",
        },
      },
    },
  },
};
