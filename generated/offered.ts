// Generated from specs/ by `npm run generate`. Do not edit.
import type { Offered } from "../src/surfaces/offered.js";

export const OFFERED: Record<string, Offered> = {
  search: { local: { search: ["context", "contextStdin"] } },
  read: { local: {} },
  gather: { local: {} },
  crawl: { local: {} },
  map: { local: {} },
  research: { local: { research: ["context", "contextStdin", "contextMode"] } },
  jobs: { subcommands: ["list", "resume", "cancel"], local: {} },
  repo: { subcommands: ["search", "read", "tree", "brief"], local: {} },
  vision: {
    subcommands: ["analyze", "ui-to-code", "extract-text", "diagnose-error", "diagram", "chart", "diff", "video"],
    local: {},
  },
};
