import Type from "typebox";
import { type CommandSpec, flag, integer, requiredText } from "../command.js";

const options = {
  timeout: integer("How long the script may run", { minimum: 1, default: 30_000, placeholder: "MS" }),
  logs: flag("Return {result, logs}, with what the script wrote to the console"),
};
const module = "surfaces/code";

export default {
  order: 180,
  summary: "Run a TypeScript script that chains operations, in a sandbox",
  about:
    "A script is the body of an async function. It sees `scoutline`, `call` and `scoutline_zai`, and has no files, network or timers of its own.",
  subcommands: {
    run: {
      summary: "Run a script from a file",
      operands: ["<file>"],
      input: { file: requiredText("The script's path, or - for standard input"), ...options },
      output: Type.Unknown(),
      module,
    },
    eval: {
      summary: "Run a script from the command line",
      examples: [`code eval 'return (await scoutline.search({ query: "tide tables" })).map((hit) => hit.url)'`],
      operands: ["<code...>"],
      input: { code: requiredText("The script"), ...options },
      output: Type.Unknown(),
      module,
    },
    interfaces: {
      summary: "Print the declarations of all that a script can call",
      input: {},
      output: Type.String(),
      module,
    },
    prompt: {
      summary: "Print instructions that teach an agent to write scripts",
      input: {},
      output: Type.String(),
      module,
    },
  },
} satisfies CommandSpec;
