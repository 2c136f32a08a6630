import type { Descriptor } from "../../src/core/descriptor.js";

export default {
  order: 4,
  label: "Exa",
  signUp: "https://dashboard.exa.ai/api-keys",
  auth: { env: ["EXA_API_KEY"], header: "x-api-key" },
  services: {
    rest: { spec: "exa.openapi.json", url: "https://api.exa.ai" },
    mcp: { spec: "exa.mcp.json", url: "https://mcp.exa.ai" },
  },
  timeout: { env: ["EXA_TIMEOUT"] },
  rate: "10 searches a second; with no key, about 2 a second and 50 a day",
  errors: {
    code: ["tag"],
    toolError: "^\\w+ error \\((\\d{3})\\): ?(.*)",
    rules: [
      { code: ["TEAM_NOT_FOUND"], fault: "auth" },
      { status: [400], text: "x-api-key header is invalid", fault: "auth" },
      { code: ["X402_PAYMENT_REQUIRED"], fault: "auth", says: "received no key" },
      { status: [403], fault: "request", says: "does not allow this content, or this feature in the plan" },
      { text: "free MCP rate limit", fault: "rate", says: "has reached its free tier's limit" },
      { status: [422], has: "tag", fault: "target" },
    ],
  },
  capabilities: {
    search: {
      evidence: "recorded",
      honours: ["count", "domain", "recency", "contentSize", "location", "topic"],
      free: { honours: ["count", "topic=news"] },
    },
    reader: { evidence: "recorded", honours: ["timeout", "withLinks", "withImagesSummary"] },
    research: {
      evidence: "recorded",
      honours: ["outputLength", "citationFormat"],
      resumable: true,
      pollEnv: ["EXA_RESEARCH_POLL_INTERVAL_MS"],
      tiers: {
        mini: { name: "low", price: "$0.025", waitSeconds: 300 },
        auto: { name: "medium", price: "$0.10", waitSeconds: 600 },
        pro: { name: "high", price: "$0.50", waitSeconds: 1200 },
      },
    },
    diagnostics: { evidence: "documented" },
  },
} satisfies Descriptor;
