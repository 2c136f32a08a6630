// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./search.checks.js";
import * as code from "../../src/operations/search/index.js";

const entries: Record<string, OperationEntry> = {
  search: {
    operands: ["<query...>"],
    flags: {
      count: { field: "count", kind: "number" },
      topic: { field: "topic", kind: "string" },
      type: { field: "type", kind: "string" },
      domain: { field: "domain", kind: "string" },
      recency: { field: "recency", kind: "string" },
      "content-size": { field: "contentSize", kind: "string" },
      location: { field: "location", kind: "string" },
      "max-summary": { field: "maxSummary", kind: "number" },
      fields: { field: "fields", kind: "list" },
      merge: { field: "merge", kind: "boolean" },
      context: { field: "context", kind: "string" },
      "context-stdin": { field: "contextStdin", kind: "boolean" },
      "no-cache": { field: "noCache", kind: "boolean" },
    },
    defaults: { topic: "general", recency: "noLimit", contentSize: "medium" },
    capability: "search",
    check: checks.checkSearch,
    run: code.run satisfies Operation<"search">,
  },
};

export default entries;
