// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./usage.checks.js";
import * as code from "../../src/operations/usage.js";

const entries: Record<string, OperationEntry> = {
  usage: {
    operands: [],
    flags: { days: { field: "days", kind: "number" } },
    defaults: { days: 7 },
    check: checks.checkUsage,
    run: code.run satisfies Operation<"usage">,
  },
};

export default entries;
