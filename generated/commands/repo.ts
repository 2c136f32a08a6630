// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./repo.checks.js";
import * as code from "../../src/operations/repo/index.js";

const entries: Record<string, OperationEntry> = {
  "repo search": {
    operands: ["<repository>", "<query...>"],
    flags: {
      language: { field: "language", kind: "string" },
      ref: { field: "ref", kind: "string" },
      "max-chars": { field: "maxChars", kind: "number" },
      "no-cache": { field: "noCache", kind: "boolean" },
    },
    defaults: { language: "en" },
    capability: "repository-exploration",
    check: checks.checkRepoSearch,
    run: code.search satisfies Operation<"repo search">,
  },
  "repo read": {
    operands: ["<repository>", "[path]"],
    flags: {
      ref: { field: "ref", kind: "string" },
      "max-chars": { field: "maxChars", kind: "number" },
      "max-tokens": { field: "maxTokens", kind: "number" },
      offset: { field: "offset", kind: "number" },
      "no-cache": { field: "noCache", kind: "boolean" },
    },
    defaults: {},
    capability: "repository-exploration",
    check: checks.checkRepoRead,
    run: code.read satisfies Operation<"repo read">,
  },
  "repo tree": {
    operands: ["<repository>"],
    flags: {
      path: { field: "path", kind: "string" },
      depth: { field: "depth", kind: "number" },
      ref: { field: "ref", kind: "string" },
      "no-cache": { field: "noCache", kind: "boolean" },
    },
    defaults: { depth: 1 },
    capability: "repository-exploration",
    check: checks.checkRepoTree,
    run: code.tree satisfies Operation<"repo tree">,
  },
  "repo brief": {
    operands: ["<repository>"],
    flags: {
      focus: { field: "focus", kind: "repeated" },
      path: { field: "path", kind: "string" },
      depth: { field: "depth", kind: "number" },
      ref: { field: "ref", kind: "string" },
      "max-chars": { field: "maxChars", kind: "number" },
      "no-cache": { field: "noCache", kind: "boolean" },
    },
    defaults: { depth: 1 },
    capability: "repository-exploration",
    check: checks.checkRepoBrief,
    run: code.brief satisfies Operation<"repo brief">,
  },
};

export default entries;
