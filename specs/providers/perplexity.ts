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
  },
} satisfies Descriptor;
