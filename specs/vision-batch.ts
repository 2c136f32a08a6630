import { type OperationSpec, requiredText, text } from "./command.js";
import { batchSummary, concurrency, dryRun } from "./manifest.js";

export default {
  summary: "Analyze every image and video that a pattern matches",
  about:
    "Put quotes around the pattern: * and ? work in the file name. A .json file is a manifest with one vision operation and, if you like, a promptTemplate.",
  examples: ['vision batch "shots/*.png" --out reports --prompt "What is wrong in {filename}?"'],
  operands: ["<files>"],
  input: {
    files: requiredText("A pattern such as shots/*.png, or a manifest"),
    out: text("A folder for NAME.json and summary.json; needed for several files", { placeholder: "DIR" }),
    prompt: text("What to ask; {filename} and {filepath} are filled in", { placeholder: "TEMPLATE" }),
    concurrency: concurrency(1),
    dryRun,
  },
  output: batchSummary,
  module: "surfaces/batch/vision",
  handlesInterrupt: true,
  cliOnly: true,
} satisfies OperationSpec;
