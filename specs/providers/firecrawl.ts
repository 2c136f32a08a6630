import type { Descriptor, Options } from "../../src/core/descriptor.js";

/** Outlasts the minute that Firecrawl allows itself. */
const timeoutMs = 70_000;
const drawsOn = ["Credits"];
const search: Options = {
  honours: ["count", "domain", "recency", "contentSize", "location", "topic=news"],
  conflicts: [["recency", "topic=news"]],
};
const reader: Options = { honours: ["timeout", "withLinks", "withImagesSummary", "keepImgDataUrl"] };

export default {
  order: 6,
  label: "Firecrawl",
  signUp: "https://www.firecrawl.dev",
  auth: { env: ["FIRECRAWL_API_KEY"], header: "Authorization", scheme: "Bearer" },
  setUpBy: ["FIRECRAWL_API_URL"],
  services: { rest: { spec: "firecrawl.openapi.json", url: "https://api.firecrawl.dev", env: ["FIRECRAWL_API_URL"] } },
  timeout: { env: ["FIRECRAWL_TIMEOUT"] },
  settings: { server: { env: ["FIRECRAWL_API_URL"], default: "" } },
  rate: "10 requests and 2 new crawls a minute on the free plan; ten times that on Hobby",
  errors: {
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
  },
  capabilities: {
    search: { evidence: "recorded", ...search, free: search, timeoutMs, drawsOn },
    reader: { evidence: "recorded", ...reader, free: reader, timeoutMs, drawsOn },
    crawl: {
      evidence: "recorded",
      honours: ["depth", "selectPaths", "excludePaths", "instructions"],
      resumable: true,
      pollEnv: ["FIRECRAWL_CRAWL_POLL_INTERVAL_MS"],
      drawsOn,
    },
    map: { evidence: "recorded", honours: ["instructions", "selectPaths", "excludePaths"], timeoutMs, drawsOn },
    quota: { evidence: "recorded" },
    diagnostics: { evidence: "recorded" },
  },
} satisfies Descriptor;
