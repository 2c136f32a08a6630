// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./quota.checks.js";
import * as code from "../../src/operations/quota.js";

const entries: Record<string, OperationEntry> = {
  quota: {
    operands: [],
    flags: { "all-providers": { field: "allProviders", kind: "boolean" } },
    defaults: {},
    capability: "quota",
    check: checks.checkQuota,
    run: code.run satisfies Operation<"quota">,
  },
};

export default entries;
