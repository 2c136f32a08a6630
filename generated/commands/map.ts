// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./map.checks.js";
import * as code from "../../src/operations/map.js";

const entries: Record<string, OperationEntry> = {
  map: {
    operands: ["<url>"],
    flags: {
      depth: { field: "depth", kind: "number" },
      breadth: { field: "breadth", kind: "number" },
      limit: { field: "limit", kind: "number" },
      "select-paths": { field: "selectPaths", kind: "repeated" },
      "exclude-paths": { field: "excludePaths", kind: "repeated" },
      instructions: { field: "instructions", kind: "string" },
      "dry-run": { field: "dryRun", kind: "boolean" },
      "no-cache": { field: "noCache", kind: "boolean" },
    },
    defaults: { depth: 1, breadth: 20, limit: 50 },
    capability: "map",
    check: checks.checkMap,
    run: code.run satisfies Operation<"map">,
  },
};

export default entries;
