// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./crawl.checks.js";
import * as code from "../../src/operations/crawl/index.js";

const entries: Record<string, OperationEntry> = {
  crawl: {
    operands: ["<url>"],
    flags: {
      depth: { field: "depth", kind: "number" },
      breadth: { field: "breadth", kind: "number" },
      limit: { field: "limit", kind: "number" },
      "select-paths": { field: "selectPaths", kind: "repeated" },
      "exclude-paths": { field: "excludePaths", kind: "repeated" },
      instructions: { field: "instructions", kind: "string" },
      format: { field: "format", kind: "string" },
      "content-size": { field: "contentSize", kind: "string" },
      timeout: { field: "timeout", kind: "number" },
      "max-chars": { field: "maxChars", kind: "number" },
      detach: { field: "detach", kind: "boolean" },
      "dry-run": { field: "dryRun", kind: "boolean" },
      "no-cache": { field: "noCache", kind: "boolean" },
    },
    defaults: { depth: 1, breadth: 20, limit: 50, format: "markdown", contentSize: "medium", timeout: 150 },
    capability: "crawl",
    handlesInterrupt: true,
    check: checks.checkCrawl,
    run: code.run satisfies Operation<"crawl">,
  },
};

export default entries;
