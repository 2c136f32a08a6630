// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./mcp.checks.js";

const entries: Record<string, OperationEntry> = {
  mcp: {
    operands: [],
    flags: { "max-tokens": { field: "maxTokens", kind: "number" }, wait: { field: "wait", kind: "number" } },
    defaults: { maxTokens: 6000, wait: 50 },
    check: checks.checkMcp,
    run: (async (input, ctx) => (await import("../../src/surfaces/mcp/index.js")).run(input, ctx)) satisfies Operation<"mcp">,
  },
};

export default entries;
