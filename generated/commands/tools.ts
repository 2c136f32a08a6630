// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./tools.checks.js";
import * as code from "../../src/operations/tools/index.js";

const entries: Record<string, OperationEntry> = {
  tools: {
    operands: [],
    flags: {
      filter: { field: "filter", kind: "string" },
      full: { field: "full", kind: "boolean" },
      typescript: { field: "typescript", kind: "boolean" },
      ts: { field: "typescript", kind: "boolean" },
      "no-vision": { field: "noVision", kind: "boolean" },
    },
    defaults: {},
    check: checks.checkTools,
    run: code.run satisfies Operation<"tools">,
  },
};

export default entries;
