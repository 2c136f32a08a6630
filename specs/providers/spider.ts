import type { Descriptor } from "../../src/core/descriptor.js";

const walk = ["depth", "selectPaths", "excludePaths"];

export default {
  order: 12,
  label: "Spider.cloud",
  signUp: "https://spider.cloud",
  auth: { env: ["SPIDER_API_KEY"], header: "Authorization", scheme: "Bearer" },
  services: { rest: { spec: "spider.openapi.json", url: "https://api.spider.cloud", env: ["SPIDER_API_URL"] } },
  timeout: { env: ["SPIDER_TIMEOUT"] },
  rate: "10,000 requests a minute for each account",
  errors: {
    message: ["0.error"],
    // Spider's status can mirror the site's. A body that is a page shows that the account is not at fault.
    rules: [
      { has: "0.url", fault: "target" },
      { has: "url", fault: "target" },
    ],
  },
  capabilities: {
    search: { evidence: "documented", honours: ["count", "domain", "recency", "contentSize", "location"] },
    reader: {
      evidence: "documented",
      honours: ["format", "noImages", "withLinks", "noGfm", "timeout"],
      applies: ["withImagesSummary"],
    },
    crawl: { evidence: "documented", honours: [...walk, "format", "timeout"] },
    map: { evidence: "documented", honours: walk },
    quota: { evidence: "documented" },
    diagnostics: { evidence: "documented" },
  },
} satisfies Descriptor;
