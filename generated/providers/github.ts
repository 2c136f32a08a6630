// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/github.js";
import type * as Rest from "../wire/github.openapi.js";
import * as restChecks from "../wire/github.openapi.checks.js";
import type * as Raw from "../wire/github-raw.openapi.js";
import * as rawChecks from "../wire/github-raw.openapi.checks.js";

export interface RestService {
  repository(args: NonNullable<Rest.operations["repository"]["parameters"]["path"]>, options?: Contract.RequestOptions): Promise<Rest.operations["repository"]["responses"][200]["content"]["application/json"]>;
  tree(args: NonNullable<Rest.operations["tree"]["parameters"]["path"]> & NonNullable<Rest.operations["tree"]["parameters"]["query"]>, options?: Contract.RequestOptions): Promise<Rest.operations["tree"]["responses"][200]["content"]["application/json"]>;
  contents(args: NonNullable<Rest.operations["contents"]["parameters"]["path"]> & NonNullable<Rest.operations["contents"]["parameters"]["query"]> & NonNullable<Rest.operations["contents"]["parameters"]["header"]>, options?: Contract.RequestOptions): Promise<Rest.operations["contents"]["responses"][200]["content"]["application/json"]>;
  searchCode(args: NonNullable<Rest.operations["searchCode"]["parameters"]["query"]> & NonNullable<Rest.operations["searchCode"]["parameters"]["header"]>, options?: Contract.RequestOptions): Promise<Rest.operations["searchCode"]["responses"][200]["content"]["application/json"]>;
  rateLimit(args?: Record<string, never>, options?: Contract.RequestOptions): Promise<Rest.operations["rateLimit"]["responses"][200]["content"]["application/json"]>;
}

export interface RawService {
  file(args: NonNullable<Raw.operations["file"]["parameters"]["path"]> & NonNullable<Raw.operations["file"]["parameters"]["query"]> & NonNullable<Raw.operations["file"]["parameters"]["header"]>, options?: Contract.RequestOptions): Promise<Buffer>;
}

export type Api = { rest: RestService; raw: RawService };
export type Adapter = Pick<Normalizer<Api>, "quota" | "check" | "repoSearch" | "repoRead" | "repoList">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {
  rules: [
    {
      status: [401],
      fault: "auth",
      help: "Check GH_TOKEN and GITHUB_TOKEN. A stale token fails even where no token is needed.",
    },
    {
      status: [403, 429],
      header: "x-ratelimit-remaining=0",
      fault: "quota",
      says: "has no requests left in its allowance for now",
    },
    { status: [403, 429], header: "retry-after", fault: "rate" },
    { status: [403, 429], text: "secondary rate limit", fault: "rate", waitMs: 60000 },
    { status: [403], fault: "target", says: "does not permit access to this" },
    {
      status: [404],
      fault: "target",
      says: "has no such repository, ref or path",
      help: "Check the spelling. A private repository needs a GH_TOKEN that can read it.",
    },
    { status: [409], fault: "target", says: "has no commits in this repository" },
    { status: [422], fault: "request", says: "could not use this ref or query" },
  ],
};

export const contracts: Contract.ProviderModule["contracts"] = {
  rest: {
    endpoints: {
      repository: {
        method: "get",
        path: "/repos/{owner}/{repo}",
        params: { owner: "path", repo: "path" },
        reply: {
          check: restChecks.checkRepository,
          schema: "{\"type\":\"object\",\"required\":[\"default_branch\"],\"properties\":{\"default_branch\":{\"type\":\"string\"}}}",
        },
      },
      tree: {
        method: "get",
        path: "/repos/{owner}/{repo}/git/trees/{tree_sha}",
        params: { owner: "path", repo: "path", tree_sha: "path", recursive: "query" },
        multiSegment: ["tree_sha"],
        reply: {
          check: restChecks.checkTree,
          schema: "{\"type\":\"object\",\"required\":[\"tree\"],\"properties\":{\"truncated\":{\"type\":\"boolean\"},\"tree\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"path\",\"type\",\"sha\"],\"properties\":{\"path\":{\"type\":\"string\"},\"type\":{\"type\":\"string\"},\"sha\":{\"type\":\"string\"}}}}}}",
        },
      },
      contents: {
        method: "get",
        path: "/repos/{owner}/{repo}/contents/{path}",
        params: { owner: "path", repo: "path", path: "path", ref: "query", Accept: "header" },
        multiSegment: ["path"],
        reply: {
          check: restChecks.checkContents,
          schema: "{\"anyOf\":[{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"type\":{\"type\":\"string\"},\"size\":{\"type\":\"number\"},\"encoding\":{\"type\":[\"string\",\"null\"]},\"content\":{\"type\":[\"string\",\"null\"]},\"target\":{\"type\":[\"string\",\"null\"]},\"submodule_git_url\":{\"type\":[\"string\",\"null\"]}}},{\"type\":\"array\",\"items\":{}}]}",
        },
      },
      searchCode: {
        method: "get",
        path: "/search/code",
        params: { q: "query", per_page: "query", Accept: "header" },
        reply: {
          check: restChecks.checkSearchCode,
          schema: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"incomplete_results\":{\"type\":\"boolean\"},\"items\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"path\"],\"properties\":{\"path\":{\"type\":\"string\"},\"html_url\":{\"type\":\"string\"},\"text_matches\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"properties\":{\"property\":{\"type\":\"string\"},\"fragment\":{\"type\":\"string\"}}}}}}}}}",
        },
      },
      rateLimit: {
        method: "get",
        path: "/rate_limit",
        reply: {
          check: restChecks.checkRateLimit,
          schema: "{\"type\":\"object\",\"required\":[\"resources\"],\"properties\":{\"resources\":{\"type\":\"object\",\"properties\":{\"core\":{\"type\":\"object\",\"properties\":{\"limit\":{\"type\":\"number\"},\"used\":{\"type\":\"number\"},\"remaining\":{\"type\":\"number\"},\"reset\":{\"type\":\"number\"}}},\"code_search\":{\"type\":\"object\",\"properties\":{\"limit\":{\"type\":\"number\"},\"used\":{\"type\":\"number\"},\"remaining\":{\"type\":\"number\"},\"reset\":{\"type\":\"number\"}}}}}}}",
        },
      },
    },
  },
  raw: {
    endpoints: {
      file: {
        method: "get",
        path: "/repos/{owner}/{repo}/contents/{path}",
        params: { owner: "path", repo: "path", path: "path", ref: "query", Accept: "header" },
        multiSegment: ["path"],
        media: "bytes",
      },
    },
  },
};
