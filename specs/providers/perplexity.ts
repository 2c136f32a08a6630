import type { Descriptor } from "../../src/core/descriptor.js";

export default {
  order: 8,
  label: "Perplexity",
  signUp: "https://docs.perplexity.ai",
  auth: { env: ["PERPLEXITY_API_KEY"], header: "Authorization", scheme: "Bearer" },
  services: {
    rest: { spec: "perplexity.openapi.json", url: "https://api.perplexity.ai", env: ["PERPLEXITY_BASE_URL"] },
  },
  timeout: { env: ["PERPLEXITY_TIMEOUT"] },
  rate: "Depends on the account's tier",
  errors: {
    code: ["error.type"],
    rules: [
      // It comes with HTTP 401.
      { code: ["insufficient_quota"], fault: "quota", help: "Add credit to the Perplexity account." },
      { code: ["forbidden"], fault: "auth", says: "has blocked the key" },
    ],
  },
  capabilities: {
    search: { evidence: "recorded", honours: ["count", "domain", "recency", "contentSize", "location"] },
    research: {
      evidence: "recorded",
      honours: ["outputLength", "citationFormat", "domain"],
      resumable: true,
      timeoutEnv: ["PERPLEXITY_RESEARCH_TIMEOUT"],
      tiers: {
        mini: { name: "low", price: "by tokens and searches, less than medium", waitSeconds: 300 },
        auto: { name: "medium", price: "by tokens and searches, about $0.02", waitSeconds: 600 },
        pro: { name: "high", price: "by tokens and searches, about $0.40 to $0.90", waitSeconds: 1800 },
      },
    },
    diagnostics: { evidence: "recorded" },
  },
} satisfies Descriptor;
