// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./tool.checks.js";

const entries: Record<string, OperationEntry> = {
  tool: {
    operands: ["<name>"],
    flags: { "no-vision": { field: "noVision", kind: "boolean" } },
    defaults: {},
    check: checks.checkTool,
    run: (async (input, ctx) => (await import("../../src/operations/tools/show.js")).run(input, ctx)) satisfies Operation<"tool">,
  },
};

export default entries;
