// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./vision.checks.js";
import * as code from "../../src/operations/vision/index.js";

const entries: Record<string, OperationEntry> = {
  "vision analyze": {
    operands: ["<source>", "[prompt]"],
    flags: {},
    defaults: {},
    capability: "vision.interpret-image",
    check: checks.checkVisionAnalyze,
    run: code.analyze satisfies Operation<"vision analyze">,
  },
  "vision ui-to-code": {
    operands: ["<source>", "[prompt]"],
    flags: { output: { field: "output", kind: "string" } },
    defaults: { output: "code" },
    capability: "vision.ui-artifact",
    check: checks.checkVisionUiToCode,
    run: code.uiToCode satisfies Operation<"vision ui-to-code">,
  },
  "vision extract-text": {
    operands: ["<source>", "[prompt]"],
    flags: { language: { field: "language", kind: "string" } },
    defaults: {},
    capability: "vision.extract-text",
    check: checks.checkVisionExtractText,
    run: code.extractText satisfies Operation<"vision extract-text">,
  },
  "vision diagnose-error": {
    operands: ["<source>", "[prompt]"],
    flags: { context: { field: "context", kind: "string" } },
    defaults: {},
    capability: "vision.diagnose-error",
    check: checks.checkVisionDiagnoseError,
    run: code.diagnoseError satisfies Operation<"vision diagnose-error">,
  },
  "vision diagram": {
    operands: ["<source>", "[prompt]"],
    flags: { type: { field: "type", kind: "string" } },
    defaults: {},
    capability: "vision.diagram",
    check: checks.checkVisionDiagram,
    run: code.diagram satisfies Operation<"vision diagram">,
  },
  "vision chart": {
    operands: ["<source>", "[prompt]"],
    flags: { focus: { field: "focus", kind: "string" } },
    defaults: {},
    capability: "vision.chart",
    check: checks.checkVisionChart,
    run: code.chart satisfies Operation<"vision chart">,
  },
  "vision diff": {
    operands: ["<expected>", "<actual>", "[prompt]"],
    flags: {},
    defaults: {},
    capability: "vision.diff",
    check: checks.checkVisionDiff,
    run: code.diff satisfies Operation<"vision diff">,
  },
  "vision video": {
    operands: ["<source>", "[prompt]"],
    flags: {},
    defaults: {},
    capability: "vision.video",
    check: checks.checkVisionVideo,
    run: code.video satisfies Operation<"vision video">,
  },
  "vision batch": {
    operands: ["<files>"],
    flags: {
      out: { field: "out", kind: "string" },
      prompt: { field: "prompt", kind: "string" },
      concurrency: { field: "concurrency", kind: "number" },
      "dry-run": { field: "dryRun", kind: "boolean" },
    },
    defaults: { concurrency: 1 },
    handlesInterrupt: true,
    cliOnly: true,
    check: checks.checkVisionBatch,
    run: (async (input, ctx) => (await import("../../src/surfaces/batch/vision.js")).batch(input, ctx)) satisfies Operation<"vision batch">,
  },
};

export default entries;
