// Generated from specs/ by `npm run generate`. Do not edit.
import type { Provider } from "../src/core/contract.js";
import type { Capability } from "../src/core/descriptor.js";
import type { CapabilityId } from "./ids.js";

export const CAPABILITIES: Record<CapabilityId, Capability> = {
  search: {
    tasks: ["search"],
    options: ["count", "domain", "recency", "contentSize", "location", "topic", "type"],
    applies: ["count", "topic"],
    retries: 1,
    counts: "estimateUnits",
    defaults: { topic: "general", recency: "noLimit", contentSize: "medium" },
  },
  "vision.interpret-image": { tasks: ["vision"], retries: 2, counts: "unknownCount" },
  "vision.ui-artifact": { tasks: ["vision"], retries: 2, counts: "unknownCount" },
  "vision.extract-text": { tasks: ["vision"], retries: 2, counts: "unknownCount" },
  "vision.diagnose-error": { tasks: ["vision"], retries: 2, counts: "unknownCount" },
  "vision.diagram": { tasks: ["vision"], retries: 2, counts: "unknownCount" },
  "vision.chart": { tasks: ["vision"], retries: 2, counts: "unknownCount" },
  "vision.diff": { tasks: ["vision"], retries: 2, counts: "unknownCount" },
  "vision.video": { tasks: ["vision"], retries: 2, counts: "unknownCount" },
  quota: { tasks: ["quota"], retries: 1 },
  diagnostics: { tasks: ["check"], retries: 1 },
  "repository-exploration": {
    tasks: ["repoSearch", "repoRead", "repoList"],
    options: ["ref", "language"],
    retries: 1,
    counts: "estimateUnits",
  },
  reader: {
    tasks: ["read"],
    options: ["format", "noImages", "withLinks", "withImagesSummary", "noGfm", "keepImgDataUrl", "timeout"],
    applies: ["format", "noImages", "timeout"],
    retries: 1,
    counts: "estimateUnits",
    defaults: { format: "markdown" },
  },
  crawl: {
    tasks: ["crawl"],
    options: ["depth", "breadth", "selectPaths", "excludePaths", "instructions", "format", "contentSize", "timeout"],
    applies: ["format", "timeout"],
    retries: 0,
    counts: "unknownCount",
  },
  map: {
    tasks: ["map"],
    options: ["depth", "breadth", "selectPaths", "excludePaths", "instructions"],
    applies: ["selectPaths", "excludePaths"],
    retries: 0,
    counts: "estimateUnits",
  },
  research: {
    tasks: ["research"],
    options: ["outputLength", "citationFormat", "domain"],
    retries: 0,
    counts: "unknownCount",
  },
};

export const PROVIDERS: readonly Provider[] = [
  {
    id: "zai",
    label: "Z.AI",
    signUp: "https://z.ai",
    auth: { env: ["Z_AI_API_KEY", "ZAI_API_KEY"], header: "Authorization", scheme: "Bearer" },
    services: { mcp: { spec: "zai.mcp.json", url: "https://api.z.ai", prefix: "/api/mcp" } },
    regions: {
      env: ["Z_AI_MODE", "PLATFORM_MODE"],
      urls: {
        ZAI: "https://api.z.ai",
        Z_AI: "https://api.z.ai",
        Z: "https://api.z.ai",
        ZHIPU: "https://open.bigmodel.cn",
        ZHIPU_AI: "https://open.bigmodel.cn",
        ZHIPUAI: "https://open.bigmodel.cn",
        BIGMODEL: "https://open.bigmodel.cn",
      },
    },
    timeout: { env: ["Z_AI_TIMEOUT"] },
    capabilities: { search: { evidence: "documented", honours: ["domain", "recency", "contentSize", "location"] } },
    load: () => import("./providers/zai.js"),
  },
  {
    id: "tavily",
    label: "Tavily",
    signUp: "https://app.tavily.com",
    auth: {
      env: ["TAVILY_API_KEY"],
      header: "Authorization",
      scheme: "Bearer",
      freeHeaders: { "x-tavily-access-mode": "keyless" },
    },
    services: { rest: { spec: "tavily.openapi.json", url: "https://api.tavily.com" } },
    timeout: { env: ["TAVILY_TIMEOUT"] },
    capabilities: {
      search: {
        evidence: "recorded",
        honours: ["count", "domain", "recency", "contentSize", "location", "topic"],
        conflicts: [["location", "topic"]],
        free: {
          honours: ["count", "domain", "recency", "contentSize", "location", "topic"],
          conflicts: [["location", "topic"]],
        },
        drawsOn: ["requests"],
      },
      reader: {
        evidence: "recorded",
        honours: ["format", "timeout", "withImagesSummary"],
        free: { honours: ["format", "timeout", "withImagesSummary"] },
        drawsOn: ["requests"],
      },
    },
    load: () => import("./providers/tavily.js"),
  },
  {
    id: "local",
    label: "The local reader",
    open: true,
    services: {},
    capabilities: {
      reader: { evidence: "documented", honours: ["noImages", "withLinks", "withImagesSummary", "noGfm", "keepImgDataUrl"] },
    },
    load: () => import("./providers/local.js"),
  },
];
