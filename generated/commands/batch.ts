// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./batch.checks.js";

const entries: Record<string, OperationEntry> = {
  batch: {
    operands: ["<manifest>"],
    flags: {
      concurrency: { field: "concurrency", kind: "number" },
      "fail-fast": { field: "failFast", kind: "boolean" },
      "dry-run": { field: "dryRun", kind: "boolean" },
    },
    defaults: { concurrency: 4 },
    handlesInterrupt: true,
    check: checks.checkBatch,
    run: (async (input, ctx) => (await import("../../src/surfaces/batch/index.js")).run(input, ctx)) satisfies Operation<"batch">,
  },
};

export default entries;
