import { type CommandSpec, flag, requiredText } from "../command.js";
import { batchSummary, concurrency, dryRun } from "../manifest.js";

export default {
  order: 80,
  summary: "Run many operations from a manifest, spread over your providers",
  about: `A manifest is JSON, with each command's operands and flags in camelCase:

  {"schemaVersion": 1, "operations": [
    {"name": "news", "command": "search", "input": {"query": "node release", "count": 3}},
    {"name": "guide", "command": "read", "input": {"url": "https://example.com/guide"},
     "provider": "local", "output": "guide.json"}]}

The whole manifest is checked before anything runs, and identical operations are billed once. \`scoutline schema manifest\` prints its JSON Schema.`,
  examples: ["batch manifest.json --concurrency 8", "batch manifest.json --dry-run"],
  operands: ["<manifest>"],
  input: {
    manifest: requiredText("The manifest's file, or - for standard input"),
    concurrency: concurrency(4),
    failFast: flag("Start nothing more after the first failure"),
    dryRun,
  },
  output: batchSummary,
  module: "surfaces/batch",
  handlesInterrupt: true,
} satisfies CommandSpec;
