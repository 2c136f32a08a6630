import type { Descriptor } from "../../src/core/descriptor.js";

export default {
  order: 11,
  label: "Linkup",
  signUp: "https://app.linkup.so",
  auth: { env: ["LINKUP_API_KEY"], header: "Authorization", scheme: "Bearer" },
  services: { rest: { spec: "linkup.openapi.json", url: "https://api.linkup.so", prefix: "/v1" } },
  timeout: { env: ["LINKUP_TIMEOUT"] },
  rate: "10 requests a second for each organisation",
  errors: {
    rules: [
      { code: ["SEARCH_QUERY_NO_RESULT"], fault: "empty" },
      {
        code: [
          "FETCH_ERROR",
          "FETCH_TARGET_UNREACHABLE",
          "FETCH_RESPONSE_TOO_LARGE",
          "FETCH_UNSUPPORTED_CONTENT_TYPE",
          "FETCH_URL_IS_FILE",
        ],
        fault: "target",
      },
      { code: ["INSUFFICIENT_FUNDS_CREDITS", "EXCEED_BUDGET_LIMIT"], fault: "quota" },
      { code: ["X402_PAYMENT_REQUIRED"], fault: "auth", says: "received no key" },
      { code: ["FORBIDDEN"], fault: "auth" },
      {
        code: ["IP_NOT_WHITELISTED"],
        fault: "auth",
        says: "does not accept the key from this address",
        help: "Add this machine's public address to those that the Linkup key allows.",
      },
    ],
  },
  capabilities: {
    search: { evidence: "documented", honours: ["count", "domain", "recency", "contentSize"] },
    reader: { evidence: "documented", honours: ["withImagesSummary"], applies: ["withLinks"] },
    research: {
      evidence: "documented",
      honours: ["domain"],
      resumable: true,
      pollEnv: ["LINKUP_RESEARCH_POLL_INTERVAL_MS"],
      tiers: {
        mini: { name: "S", price: "$0.25", waitSeconds: 600 },
        auto: { name: "M", price: "$0.50", waitSeconds: 900 },
        pro: { name: "L", price: "$1.50", waitSeconds: 1200 },
      },
    },
    quota: { evidence: "documented" },
    diagnostics: { evidence: "documented" },
  },
} satisfies Descriptor;
