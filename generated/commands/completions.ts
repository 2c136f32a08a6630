// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./completions.checks.js";
import * as code from "../../src/operations/completions.js";

const entries: Record<string, OperationEntry> = {
  completions: {
    operands: ["<shell>"],
    flags: {},
    defaults: {},
    check: checks.checkCompletions,
    run: code.run satisfies Operation<"completions">,
  },
};

export default entries;
