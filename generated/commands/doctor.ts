// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./doctor.checks.js";
import * as code from "../../src/operations/doctor.js";

const entries: Record<string, OperationEntry> = {
  doctor: {
    operands: [],
    flags: { "no-tools": { field: "noTools", kind: "boolean" } },
    defaults: {},
    check: checks.checkDoctor,
    run: code.run satisfies Operation<"doctor">,
  },
};

export default entries;
