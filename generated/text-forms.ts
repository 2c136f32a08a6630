// Generated from specs/ by `npm run generate`. Do not edit.
import type { TextForms } from "../src/surfaces/text/view.js";

export const TEXT_FORMS: Record<string, (() => Promise<{ default: TextForms }>) | undefined> = {
  search: () => import("../src/surfaces/text/search.js"),
  read: () => import("../src/surfaces/text/read.js"),
  gather: () => import("../src/surfaces/text/gather.js"),
  crawl: () => import("../src/surfaces/text/crawl.js"),
  map: () => import("../src/surfaces/text/map.js"),
  research: () => import("../src/surfaces/text/research.js"),
  jobs: () => import("../src/surfaces/text/jobs.js"),
  repo: () => import("../src/surfaces/text/repo.js"),
  vision: () => import("../src/surfaces/text/vision.js"),
  batch: () => import("../src/surfaces/text/batch.js"),
  quota: () => import("../src/surfaces/text/quota.js"),
  doctor: () => import("../src/surfaces/text/doctor.js"),
  usage: () => import("../src/surfaces/text/usage.js"),
  cache: () => import("../src/surfaces/text/cache.js"),
  config: () => import("../src/surfaces/text/config.js"),
  tools: () => import("../src/surfaces/text/tools.js"),
  tool: () => import("../src/surfaces/text/tool.js"),
  call: () => import("../src/surfaces/text/call.js"),
  code: () => import("../src/surfaces/text/code.js"),
};
