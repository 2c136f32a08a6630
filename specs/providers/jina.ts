import type { Descriptor } from "../../src/core/descriptor.js";

const reader = {
  honours: ["format", "noImages", "withLinks", "withImagesSummary", "noGfm", "keepImgDataUrl", "timeout"],
};

export default {
  order: 9,
  label: "Jina AI",
  signUp: "https://jina.ai",
  auth: { env: ["JINA_API_KEY"], header: "Authorization", scheme: "Bearer" },
  services: {
    reader: { spec: "jina-reader.openapi.json", url: "https://r.jina.ai" },
    search: { spec: "jina-search.openapi.json", url: "https://s.jina.ai" },
    deepsearch: { spec: "jina-deepsearch.openapi.json", url: "https://deepsearch.jina.ai" },
  },
  timeout: { env: ["JINA_TIMEOUT"] },
  rate: "A minute: 500 reads, 100 searches and 50 research runs; 20 reads with no key",
  errors: {
    // The same body may come under HTTP 200, so the rules go by its name.
    code: ["name"],
    success: { path: "code", is: 200 },
    wait: ["retryAfter", "retryAfterDate"],
    rules: [
      { code: ["AuthenticationFailedError", "AuthenticationRequiredError"], fault: "auth" },
      { code: ["InsufficientBalanceError"], fault: "quota" },
      { code: ["RateLimitTriggeredError"], fault: "rate" },
      { code: ["ParamValidationError", "BudgetExceededError"], fault: "request" },
      { code: ["AssertionFailureError"], text: "No search results available", fault: "empty" },
      { code: ["AssertionFailureError", "SubmittedDataMalformedError", "TargetFileTooLargeError"], fault: "target" },
      { code: ["AbuseAlleviationError", "SecurityCompromiseError"], fault: "target", says: "will not fetch this site" },
    ],
  },
  capabilities: {
    // Jina's own news search costs five times as much as a keyword does.
    search: { evidence: "recorded", honours: ["count", "domain", "contentSize", "location"] },
    reader: { evidence: "recorded", ...reader, free: reader },
    research: {
      evidence: "recorded",
      honours: ["domain"],
      timeoutEnv: ["JINA_DEEPSEARCH_TIMEOUT"],
      tiers: {
        mini: { name: "low", price: "a budget of 100,000 tokens ($0.005)", waitSeconds: 300 },
        auto: { name: "medium", price: "a budget of 500,000 tokens ($0.025)", waitSeconds: 600 },
        pro: { name: "high", price: "a budget of 1,000,000 tokens ($0.05)", waitSeconds: 1200 },
      },
    },
    quota: { evidence: "documented" },
    diagnostics: { evidence: "documented" },
  },
} satisfies Descriptor;
