// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./gather.checks.js";
import * as code from "../../src/operations/gather/index.js";

const entries: Record<string, OperationEntry> = {
  gather: {
    operands: ["<query...>"],
    flags: {
      pages: { field: "pages", kind: "number" },
      "max-tokens": { field: "maxTokens", kind: "number" },
      topic: { field: "topic", kind: "string" },
      type: { field: "type", kind: "string" },
      domain: { field: "domain", kind: "string" },
      recency: { field: "recency", kind: "string" },
      "content-size": { field: "contentSize", kind: "string" },
      location: { field: "location", kind: "string" },
      "no-cache": { field: "noCache", kind: "boolean" },
    },
    defaults: { pages: 5, maxTokens: 4000, topic: "general", recency: "noLimit", contentSize: "medium" },
    capability: "search",
    check: checks.checkGather,
    run: code.run satisfies Operation<"gather">,
  },
};

export default entries;
