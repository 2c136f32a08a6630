import Type from "typebox";
import { type CommandSpec, text } from "../command.js";

export default {
  order: 190,
  summary: "Print the JSON Schemas of inputs, outputs and the batch manifest",
  about:
    "An operation gives {summary, input, output}. A group of commands, or no name, gives those by operation. The name manifest gives one schema, for an editor or a validator.",
  examples: ["schema search", "schema manifest"],
  operands: ["[name...]"],
  input: { name: text("A command, a command and its subcommand, or manifest") },
  output: Type.Object({}, { additionalProperties: true }),
} satisfies CommandSpec;
