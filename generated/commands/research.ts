// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./research.checks.js";
import * as code from "../../src/operations/research/index.js";

const entries: Record<string, OperationEntry> = {
  research: {
    operands: ["<query...>"],
    flags: {
      model: { field: "model", kind: "string" },
      "output-length": { field: "outputLength", kind: "string" },
      "citation-format": { field: "citationFormat", kind: "string" },
      domain: { field: "domain", kind: "string" },
      "max-chars": { field: "maxChars", kind: "number" },
      timeout: { field: "timeout", kind: "number" },
      context: { field: "context", kind: "string" },
      "context-stdin": { field: "contextStdin", kind: "boolean" },
      "context-mode": { field: "contextMode", kind: "string" },
      detach: { field: "detach", kind: "boolean" },
      "dry-run": { field: "dryRun", kind: "boolean" },
      "no-cache": { field: "noCache", kind: "boolean" },
    },
    defaults: { model: "auto", outputLength: "standard", citationFormat: "numbered", contextMode: "organize" },
    capability: "research",
    handlesInterrupt: true,
    check: checks.checkResearch,
    run: code.run satisfies Operation<"research">,
  },
};

export default entries;
