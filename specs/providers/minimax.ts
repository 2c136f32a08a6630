import type { Descriptor, Offer } from "../../src/core/descriptor.js";
import { MIB } from "../../src/core/limits.js";

const GLOBAL = "https://api.minimax.io";

const vision = {
  evidence: "documented",
  timeoutMs: 120_000,
  media: { types: ["image/jpeg", "image/png", "image/webp"], maxBytes: 50 * MIB },
  drawsOn: ["general", "MiniMax-M*"],
} satisfies Offer;
const specialised = { ...vision, gated: true };

export default {
  order: 2,
  label: "MiniMax",
  signUp: "https://platform.minimax.io",
  auth: { env: ["MINIMAX_API_KEY"], header: "Authorization", scheme: "Bearer", kinds: { payAsYouGo: "sk-api-" } },
  services: { rest: { spec: "minimax.openapi.json", url: GLOBAL, env: ["MINIMAX_BASE_URL", "MINIMAX_API_HOST"] } },
  regions: { env: ["MINIMAX_REGION"], urls: { global: GLOBAL, cn: "https://api.minimax.cn" } },
  timeout: { env: ["MINIMAX_TIMEOUT"], secondsBelow: 1000 },
  errors: {
    code: ["base_resp.status_code"],
    message: ["base_resp.status_msg"],
    success: { path: "base_resp.status_code", is: 0 },
    rules: [
      {
        code: ["1004", "2049"],
        fault: "auth",
        help: "Check MINIMAX_API_KEY, and MINIMAX_REGION (global or cn): a key works in its own region only.",
      },
      { code: ["1002", "1039", "1041", "2045"], fault: "rate" },
      { code: ["2056"], fault: "quota", says: "has used up the plan's current window" },
      { code: ["1008", "1028", "1030"], fault: "quota" },
      { code: ["2061"], fault: "request", says: "does not include this in your plan" },
      {
        code: ["2062"],
        fault: "quota",
        says: "has no active Token Plan for this key",
        help: "Renew the Token Plan, or use another key.",
      },
      {
        code: ["2038"],
        fault: "auth",
        says: "needs the account's real-name verification",
        help: "Complete the verification in the MiniMax console.",
      },
      { code: ["1026", "1027"], fault: "request", says: "blocked the request or its answer with its content filter" },
      { code: ["2013", "1042"], fault: "request", says: "found the input invalid" },
      { code: ["1000", "1001", "1024", "1033"], fault: "server" },
      { status: [403], fault: "auth" },
    ],
  },
  capabilities: {
    search: { evidence: "recorded", drawsOn: vision.drawsOn },
    "vision.interpret-image": vision,
    "vision.ui-artifact": specialised,
    "vision.extract-text": specialised,
    "vision.diagnose-error": specialised,
    "vision.diagram": specialised,
    "vision.chart": specialised,
    quota: { evidence: "recorded" },
    diagnostics: { evidence: "recorded" },
  },
} satisfies Descriptor;
