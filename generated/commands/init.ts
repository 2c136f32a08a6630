// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./init.checks.js";

const entries: Record<string, OperationEntry> = {
  init: {
    operands: [],
    flags: {},
    defaults: {},
    check: checks.checkInit,
    run: (async (input, ctx) => (await import("../../src/surfaces/init/index.js")).run(input, ctx)) satisfies Operation<"init">,
  },
};

export default entries;
