import Type from "typebox";
import { type CommandSpec, integer } from "../command.js";

export default {
  order: 85,
  summary: "Serve the commands to an agent as MCP tools, over stdio",
  about:
    "An MCP host starts this command, and it ends when the host closes its input. --provider, --no-fallback, --hedge and --allow-private apply to every call.",
  input: {
    maxTokens: integer("The size of a result, unless a call asks otherwise", { minimum: 200, default: 6000 }),
    wait: integer("How long a call runs before it answers with a job id", {
      minimum: 1,
      maximum: 86_400,
      default: 50,
      placeholder: "SECONDS",
    }),
  },
  output: Type.Unknown(),
  module: "surfaces/mcp",
} satisfies CommandSpec;
