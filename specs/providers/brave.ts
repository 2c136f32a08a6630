import type { Descriptor } from "../../src/core/descriptor.js";

export default {
  order: 5,
  label: "Brave",
  signUp: "https://brave.com/search/api/",
  auth: { env: ["BRAVE_SEARCH_API_KEY", "BRAVE_API_KEY"], header: "X-Subscription-Token" },
  services: {
    rest: { spec: "brave.openapi.json", url: "https://api.search.brave.com", env: ["BRAVE_SEARCH_BASE_URL"] },
  },
  timeout: { env: ["BRAVE_TIMEOUT"] },
  rate: "50 requests a second; 1 a second and 2,000 a month on older free keys",
  errors: {
    message: ["error.detail"],
    rules: [
      { code: ["SUBSCRIPTION_TOKEN_INVALID"], fault: "auth" },
      { code: ["QUOTA_LIMITED", "USAGE_LIMIT_EXCEEDED"], fault: "quota" },
      { code: ["OPTION_NOT_IN_PLAN"], fault: "request", says: "does not include this feature in the plan" },
      { status: [403], fault: "auth" },
    ],
  },
  capabilities: {
    search: {
      evidence: "recorded",
      honours: ["count", "domain", "recency", "contentSize", "location", "topic=news", "type"],
      conflicts: [["contentSize", "type"]],
    },
    quota: { evidence: "recorded", billed: true },
    diagnostics: { evidence: "recorded" },
  },
} satisfies Descriptor;
