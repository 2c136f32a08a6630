import type { Descriptor, Offer } from "../../src/core/descriptor.js";
import { MIB } from "../../src/core/limits.js";

const GLOBAL = "https://api.z.ai";
const CHINA = "https://open.bigmodel.cn";

const service = { url: GLOBAL, headers: { "accept-language": "en-US,en" } };
const rest = { ...service, spec: "zai.openapi.json", env: ["Z_AI_BASE_URL", "ZAI_BASE_URL"] };

// Current plans have one pool of credits; older ones count tool calls and model tokens apart.
const toolCalls = ["requests", "credits"];
const model = { timeoutMs: 300_000, fetchesUrls: true, drawsOn: ["tokens", "credits"] };

const image = {
  ...model,
  evidence: "recorded",
  media: { types: ["image/jpeg", "image/png"], maxBytes: 5 * MIB, maxSide: 6000 },
} satisfies Offer;

const video = {
  ...model,
  evidence: "documented",
  media: {
    types: ["video/mp4", "video/quicktime", "video/x-m4v", "video/x-msvideo", "video/webm", "video/x-ms-wmv"],
    maxBytes: 8 * MIB,
  },
} satisfies Offer;

export default {
  order: 1,
  label: "Z.AI",
  signUp: "https://z.ai/manage-apikey/apikey-list",
  auth: { env: ["Z_AI_API_KEY", "ZAI_API_KEY"], header: "Authorization", scheme: "Bearer" },
  services: {
    mcp: { ...service, spec: "zai.mcp.json", prefix: "/api/mcp" },
    coding: { ...rest, prefix: "/api/coding/paas/v4" },
    standard: { ...rest, prefix: "/api/paas/v4" },
    monitor: { ...service, spec: "zai-monitor.openapi.json", env: ["ZAI_MONITOR_BASE_URL"] },
  },
  regions: {
    env: ["Z_AI_MODE", "PLATFORM_MODE"],
    urls: { ZAI: GLOBAL, Z_AI: GLOBAL, Z: GLOBAL, ZHIPU: CHINA, ZHIPU_AI: CHINA, ZHIPUAI: CHINA, BIGMODEL: CHINA },
  },
  timeout: { env: ["Z_AI_TIMEOUT"] },
  settings: {
    model: { env: ["Z_AI_VISION_MODEL"], default: "glm-5.3-flash" },
    temperature: { env: ["Z_AI_TEMPERATURE", "Z_AI_VISION_MODEL_TEMPERATURE"], default: 0.8 },
    topP: { env: ["Z_AI_TOP_P", "Z_AI_VISION_MODEL_TOP_P"], default: 0.6 },
    maxTokens: { env: ["Z_AI_MAX_TOKENS", "Z_AI_VISION_MODEL_MAX_TOKENS"], default: 32_768 },
    searchEngine: { env: ["Z_AI_SEARCH_ENGINE"], default: "search-prime" },
  },
  rate: "dynamic and unpublished",
  errors: {
    code: ["error.code", "code"],
    message: ["msg"],
    success: { path: "success", is: true },
    toolError: "^MCP error -(\\d{3})\\b:? ?(.*)",
    waitText: { pattern: "(\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d)", zone: "+08:00" },
    rules: [
      { code: ["401", "1000", "1001", "1002", "1003", "1004"], fault: "auth" },
      { code: ["1005"], fault: "auth", says: "wants two-factor authentication for this account" },
      { code: ["1220"], fault: "auth", says: "does not let this key use this API" },
      {
        code: ["1315"],
        fault: "auth",
        says: "does not take this kind of key here",
        help: "Plan keys and standard keys are not interchangeable; check the key's type in Z.AI's console.",
      },
      {
        code: ["1113"],
        fault: "quota",
        says: "found no plan or balance that pays for this",
        help: "Top up the account's balance, or use a Coding Plan key.",
      },
      {
        code: ["1304", "1308", "1310", "1316", "1317", "1318", "1319", "1320", "1321"],
        fault: "quota",
        says: "has used up the plan's allowance for now",
      },
      { code: ["1309", "1314"], fault: "quota", says: "says that the plan has expired", help: "Renew the plan." },
      {
        code: ["1313"],
        fault: "quota",
        says: "has restricted the account under its fair-use policy",
        help: "See the account's page in Z.AI's console.",
      },
      { code: ["1302", "1303", "1305", "1312"], fault: "rate" },
      {
        code: ["1311"],
        fault: "request",
        says: "does not include this model in the plan",
        help: "Unset Z_AI_VISION_MODEL to use the default model.",
      },
      {
        code: ["1211", "1212"],
        fault: "request",
        says: "has no such model, or none that takes this input",
        help: "Check Z_AI_VISION_MODEL.",
      },
      { code: ["1261"], fault: "request", says: "found the prompt too long" },
      { code: ["1301"], fault: "request", says: "blocked the request or its answer with its content filter" },
      {
        text: "repo not found",
        fault: "target",
        says: "does not know this repository",
        help: "ZRead has only public repositories, and not all of them; try --provider github.",
      },
      { code: ["1210", "1213", "1214", "1215"], fault: "request", says: "refused one of the parameters" },
      { code: ["500"], text: "coding plan", fault: "request", says: "has no Coding Plan for this key" },
      { code: ["1200", "1230", "1234"], fault: "server" },
    ],
  },
  capabilities: {
    search: {
      evidence: "documented",
      honours: ["count", "domain", "recency", "contentSize", "location"],
      drawsOn: toolCalls,
    },
    "vision.interpret-image": image,
    "vision.ui-artifact": image,
    "vision.extract-text": image,
    "vision.diagnose-error": image,
    "vision.diagram": image,
    "vision.chart": image,
    "vision.diff": image,
    "vision.video": video,
    quota: { evidence: "recorded" },
    diagnostics: { evidence: "recorded" },
    "repository-exploration": { evidence: "recorded", honours: ["language"], drawsOn: toolCalls },
    reader: {
      evidence: "recorded",
      honours: ["format", "noImages", "withLinks", "withImagesSummary", "noGfm", "keepImgDataUrl", "timeout"],
      rawGists: true,
      drawsOn: toolCalls,
    },
  },
} satisfies Descriptor;
