// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./cache.checks.js";
import * as code from "../../src/operations/cache.js";

const entries: Record<string, OperationEntry> = {
  "cache stats": {
    operands: [],
    flags: {},
    defaults: {},
    check: checks.checkCacheStats,
    run: code.stats satisfies Operation<"cache stats">,
  },
  "cache clear": {
    operands: [],
    flags: {},
    defaults: {},
    check: checks.checkCacheClear,
    run: code.clear satisfies Operation<"cache clear">,
  },
  "cache prune": {
    operands: [],
    flags: { "older-than": { field: "olderThan", kind: "string" }, capability: { field: "capability", kind: "string" } },
    defaults: {},
    check: checks.checkCachePrune,
    run: code.prune satisfies Operation<"cache prune">,
  },
};

export default entries;
