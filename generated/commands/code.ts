// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./code.checks.js";

const entries: Record<string, OperationEntry> = {
  "code run": {
    operands: ["<file>"],
    flags: { timeout: { field: "timeout", kind: "number" }, logs: { field: "logs", kind: "boolean" } },
    defaults: { timeout: 30000 },
    check: checks.checkCodeRun,
    run: (async (input, ctx) => (await import("../../src/surfaces/code/index.js")).run(input, ctx)) satisfies Operation<"code run">,
  },
  "code eval": {
    operands: ["<code...>"],
    flags: { timeout: { field: "timeout", kind: "number" }, logs: { field: "logs", kind: "boolean" } },
    defaults: { timeout: 30000 },
    check: checks.checkCodeEval,
    run: (async (input, ctx) => (await import("../../src/surfaces/code/index.js")).eval(input, ctx)) satisfies Operation<"code eval">,
  },
  "code interfaces": {
    operands: [],
    flags: {},
    defaults: {},
    check: checks.checkCodeInterfaces,
    run: (async (input, ctx) => (await import("../../src/surfaces/code/index.js")).interfaces(input, ctx)) satisfies Operation<"code interfaces">,
  },
  "code prompt": {
    operands: [],
    flags: {},
    defaults: {},
    check: checks.checkCodePrompt,
    run: (async (input, ctx) => (await import("../../src/surfaces/code/index.js")).prompt(input, ctx)) satisfies Operation<"code prompt">,
  },
};

export default entries;
