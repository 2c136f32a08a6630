import type { CommandSpec } from "../command.js";
import { noVision, toolDetails, toolName } from "../raw-tool-fields.js";

export default {
  order: 160,
  summary: "Show one raw tool's schemas",
  examples: ["tool webReader"],
  module: "operations/tools/show",
  operands: ["<name>"],
  input: { name: toolName, noVision },
  output: toolDetails,
} satisfies CommandSpec;
