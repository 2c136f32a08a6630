// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./schema.checks.js";
import * as code from "../../src/operations/schema.js";

const entries: Record<string, OperationEntry> = {
  schema: {
    operands: ["[name...]"],
    flags: {},
    defaults: {},
    check: checks.checkSchema,
    run: code.run satisfies Operation<"schema">,
  },
};

export default entries;
