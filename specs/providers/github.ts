import type { Descriptor } from "../../src/core/descriptor.js";

const service = {
  url: "https://api.github.com",
  env: ["GITHUB_API_URL"],
  headers: { accept: "application/vnd.github+json", "x-github-api-version": "2022-11-28" },
};

export default {
  order: 14,
  label: "GitHub",
  signUp: "https://github.com/settings/tokens",
  open: true,
  auth: {
    env: ["GH_TOKEN", "GITHUB_TOKEN"],
    ownServer: { env: ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"], base: "GITHUB_API_URL", path: "/api/v3" },
    header: "Authorization",
    scheme: "Bearer",
  },
  services: {
    rest: { ...service, spec: "github.openapi.json" },
    raw: { ...service, spec: "github-raw.openapi.json" },
  },
  rate: "60 requests an hour with no token, 5,000 with one; 10 code searches a minute",
  errors: {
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
      { status: [403, 429], text: "secondary rate limit", fault: "rate", waitMs: 60_000 },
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
  },
  capabilities: {
    quota: { evidence: "recorded" },
    diagnostics: { evidence: "recorded" },
    "repository-exploration": { evidence: "recorded", honours: ["ref"], keyedTasks: ["repoSearch"], listsWhole: true },
  },
} satisfies Descriptor;
