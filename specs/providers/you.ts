import type { Descriptor } from "../../src/core/descriptor.js";

export default {
  order: 10,
  label: "You.com",
  signUp: "https://you.com/platform",
  auth: { env: ["YDC_API_KEY", "YOU_API_KEY", "YOU_API_KEY_AUTH"], header: "X-API-Key" },
  services: {
    index: { spec: "you-index.openapi.json", url: "https://ydc-index.io" },
    platform: { spec: "you-api.openapi.json", url: "https://api.you.com" },
  },
  timeout: { env: ["YDC_TIMEOUT", "YOU_TIMEOUT"] },
  rate: "10 requests a second to each endpoint; reportedly 100 searches a day with no key",
  errors: {
    message: ["detail", "detail.0.msg"],
    wait: ["reset_at"],
    rules: [
      { status: [402], header: "payment-required", fault: "quota", says: "asks to be paid for each call" },
      {
        status: [403],
        // The key is good, and its other products must go on working.
        fault: "request",
        says: "has not enabled this API for the key",
        help: "You.com scopes keys by product. Enable this one for the key, or use another provider.",
      },
    ],
  },
  capabilities: {
    search: {
      evidence: "documented",
      honours: ["count", "domain", "recency", "contentSize", "location"],
      free: { honours: ["count", "domain"] },
    },
    reader: { evidence: "documented", honours: ["timeout"], applies: ["withLinks", "withImagesSummary"] },
    research: {
      evidence: "documented",
      honours: ["domain"],
      resumable: true,
      timeoutEnv: ["YDC_RESEARCH_TIMEOUT", "YOU_RESEARCH_TIMEOUT"],
      tiers: {
        mini: { name: "lite", price: "$0.012", waitSeconds: 120 },
        auto: { name: "standard", price: "$0.05", waitSeconds: 300 },
        pro: { name: "deep", price: "$0.10", waitSeconds: 600 },
      },
    },
    quota: { evidence: "documented" },
    diagnostics: { evidence: "documented" },
  },
} satisfies Descriptor;
