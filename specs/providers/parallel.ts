import type { Descriptor } from "../../src/core/descriptor.js";

export default {
  order: 7,
  label: "Parallel AI",
  signUp: "https://platform.parallel.ai",
  auth: { env: ["PARALLEL_API_KEY"], header: "x-api-key" },
  services: {
    rest: { spec: "parallel.openapi.json", url: "https://api.parallel.ai", env: ["PARALLEL_BASE_URL"] },
    mcp: { spec: "parallel.mcp.json", url: "https://search.parallel.ai" },
  },
  timeout: { env: ["PARALLEL_TIMEOUT"] },
  rate: "600 searches and 600 extracts a minute",
  errors: {
    rules: [
      { text: "free-tier rate limit", fault: "quota", says: "has reached its free tier's limit" },
      { status: [403], fault: "request", says: "does not allow this account to make this request" },
    ],
  },
  capabilities: {
    search: { evidence: "recorded", honours: ["count", "domain", "recency", "contentSize", "location"], free: {} },
    reader: { evidence: "recorded", honours: ["timeout"], applies: ["withLinks", "withImagesSummary"] },
    research: {
      evidence: "documented",
      honours: ["outputLength", "citationFormat", "domain"],
      resumable: true,
      tiers: {
        mini: { name: "core", price: "$0.025", waitSeconds: 600 },
        auto: { name: "pro-fast", price: "$0.10", waitSeconds: 600 },
        pro: { name: "ultra", price: "$0.30", waitSeconds: 1800 },
      },
    },
    diagnostics: { evidence: "recorded" },
  },
} satisfies Descriptor;
