// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./call.checks.js";

const entries: Record<string, OperationEntry> = {
  call: {
    operands: ["<name>"],
    flags: {
      json: { field: "json", kind: "string" },
      file: { field: "file", kind: "string" },
      stdin: { field: "stdin", kind: "boolean" },
      "dry-run": { field: "dryRun", kind: "boolean" },
      "no-vision": { field: "noVision", kind: "boolean" },
      "no-cache": { field: "noCache", kind: "boolean" },
    },
    defaults: {},
    check: checks.checkCall,
    run: (async (input, ctx) => (await import("../../src/operations/tools/call-command.js")).run(input, ctx)) satisfies Operation<"call">,
  },
};

export default entries;
