import type { Descriptor } from "../../src/core/descriptor.js";

const ORIGIN = "https://api.tavily.com";
const filters = ["count", "domain", "recency", "contentSize", "location", "topic"];
const search = { honours: filters, conflicts: [["location", "topic"]] satisfies [string, string][] };
const reader = { honours: ["format", "timeout", "withImagesSummary"], applies: ["withLinks"] };
const walk = ["depth", "breadth", "selectPaths", "excludePaths", "instructions"];
// Every endpoint spends the same credits.
const drawsOn = ["requests"];

export default {
  order: 3,
  label: "Tavily",
  signUp: "https://app.tavily.com",
  auth: {
    env: ["TAVILY_API_KEY"],
    header: "Authorization",
    scheme: "Bearer",
    freeHeaders: { "x-tavily-access-mode": "keyless" },
  },
  services: {
    rest: { spec: "tavily.openapi.json", url: ORIGIN },
    stream: { spec: "tavily-stream.openapi.json", url: ORIGIN },
  },
  timeout: { env: ["TAVILY_TIMEOUT"] },
  rate: "100 requests a minute on a development key, 1,000 on a production key",
  errors: {
    code: ["detail.error_code"],
    message: ["detail.error", "detail.0.msg"],
    wait: ["error.retry_after_seconds"],
    rules: [
      { status: [432, 433], fault: "quota" },
      { status: [429], has: "error.window", fault: "quota", says: "has reached its free tier's limit" },
      { status: [403], fault: "target", says: "does not support this URL" },
      { status: [434], fault: "rate", says: "has no capacity just now" },
    ],
  },
  capabilities: {
    search: { evidence: "recorded", ...search, free: search, drawsOn },
    reader: { evidence: "recorded", ...reader, free: reader, drawsOn },
    crawl: { evidence: "documented", honours: [...walk, "format", "contentSize", "timeout"], drawsOn },
    map: { evidence: "documented", honours: walk, drawsOn },
    research: {
      evidence: "documented",
      honours: ["outputLength", "citationFormat", "domain"],
      drawsOn,
      resumable: true,
      pollEnv: ["TAVILY_RESEARCH_POLL_INTERVAL_MS"],
      tiers: {
        mini: { name: "mini", price: "4–110 credits", waitSeconds: 300 },
        auto: { name: "auto", price: "4–250 credits", waitSeconds: 900 },
        pro: { name: "pro", price: "15–250 credits", waitSeconds: 900 },
      },
    },
    quota: { evidence: "documented" },
    diagnostics: { evidence: "documented" },
  },
} satisfies Descriptor;
