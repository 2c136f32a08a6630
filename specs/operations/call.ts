import Type from "typebox";
import { type CommandSpec, flag, noCache, text } from "../command.js";
import { noVision, toolName } from "../raw-tool-fields.js";

export default {
  order: 170,
  summary: "Call one of Z.AI's raw tools",
  about: "The arguments are a JSON object, from --json, --file or standard input. There is no fallback.",
  examples: [`call webReader --json '{"url":"https://example.com/"}'`],
  module: "operations/tools/call-command",
  operands: ["<name>"],
  input: {
    name: toolName,
    json: text("The arguments, or @PATH of a file that holds them", { placeholder: "JSON", local: true }),
    file: text("A file that holds the arguments", { placeholder: "PATH", local: true }),
    stdin: flag("Read the arguments from standard input, even on a terminal", { local: true }),
    dryRun: flag("Show the tool and the arguments, and send nothing"),
    noVision,
    noCache,
  },
  output: Type.Unknown({ description: "The tool's own result" }),
} satisfies CommandSpec;
