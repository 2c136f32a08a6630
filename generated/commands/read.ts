// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./read.checks.js";
import * as code from "../../src/operations/read/index.js";

const entries: Record<string, OperationEntry> = {
  read: {
    operands: ["<url>"],
    flags: {
      focus: { field: "focus", kind: "string" },
      outline: { field: "outline", kind: "boolean" },
      section: { field: "section", kind: "string" },
      extract: { field: "extract", kind: "string" },
      "max-tokens": { field: "maxTokens", kind: "number" },
      offset: { field: "offset", kind: "number" },
      format: { field: "format", kind: "string" },
      "no-images": { field: "noImages", kind: "boolean" },
      "with-links": { field: "withLinks", kind: "boolean" },
      "with-images-summary": { field: "withImagesSummary", kind: "boolean" },
      "no-gfm": { field: "noGfm", kind: "boolean" },
      "keep-img-data-url": { field: "keepImgDataUrl", kind: "boolean" },
      timeout: { field: "timeout", kind: "number" },
      "max-chars": { field: "maxChars", kind: "number" },
      "full-envelope": { field: "fullEnvelope", kind: "boolean" },
      "no-cache": { field: "noCache", kind: "boolean" },
    },
    defaults: { format: "markdown" },
    capability: "reader",
    check: checks.checkRead,
    run: code.run satisfies Operation<"read">,
  },
};

export default entries;
