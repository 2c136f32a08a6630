import type { Descriptor } from "../../src/core/descriptor.js";

const GLOBAL = "https://api.z.ai";
const CHINA = "https://open.bigmodel.cn";

export default {
  order: 1,
  label: "Z.AI",
  signUp: "https://z.ai",
  auth: { env: ["Z_AI_API_KEY", "ZAI_API_KEY"], header: "Authorization", scheme: "Bearer" },
  services: { mcp: { spec: "zai.mcp.json", url: GLOBAL, prefix: "/api/mcp" } },
  regions: {
    env: ["Z_AI_MODE", "PLATFORM_MODE"],
    urls: { ZAI: GLOBAL, Z_AI: GLOBAL, Z: GLOBAL, ZHIPU: CHINA, ZHIPU_AI: CHINA, ZHIPUAI: CHINA, BIGMODEL: CHINA },
  },
  timeout: { env: ["Z_AI_TIMEOUT"] },
  errors: {
    code: ["error.code", "code"],
    message: ["msg"],
    success: { path: "success", is: true },
    toolError: "^MCP error -(\\d{3}): ?(.*)",
    waitText: { pattern: "(\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d)", zone: "+08:00" },
    rules: [
      { code: ["401", "1000", "1001", "1002", "1003", "1004", "1005"], fault: "auth" },
      { code: ["1304", "1308", "1310", "1316", "1317", "1318", "1319", "1320", "1321"], fault: "quota" },
    ],
  },
  capabilities: {
    search: { evidence: "documented", honours: ["domain", "recency", "contentSize", "location"] },
  },
} satisfies Descriptor;
