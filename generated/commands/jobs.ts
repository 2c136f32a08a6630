// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./jobs.checks.js";
import * as code from "../../src/operations/jobs.js";

const entries: Record<string, OperationEntry> = {
  "jobs list": {
    operands: [],
    flags: { all: { field: "all", kind: "boolean" } },
    defaults: {},
    check: checks.checkJobsList,
    run: code.list satisfies Operation<"jobs list">,
  },
  "jobs resume": {
    operands: ["<id>"],
    flags: { timeout: { field: "timeout", kind: "number" }, "max-chars": { field: "maxChars", kind: "number" } },
    defaults: {},
    handlesInterrupt: true,
    check: checks.checkJobsResume,
    run: code.resume satisfies Operation<"jobs resume">,
  },
  "jobs cancel": {
    operands: ["<id>"],
    flags: {},
    defaults: {},
    check: checks.checkJobsCancel,
    run: code.cancel satisfies Operation<"jobs cancel">,
  },
};

export default entries;
