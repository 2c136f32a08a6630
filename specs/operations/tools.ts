import Type from "typebox";
import { type CommandSpec, flag, text } from "../command.js";
import { noVision, toolDetails } from "../raw-tool-fields.js";

export default {
  order: 150,
  summary: "List Z.AI's raw tools",
  about: "The list comes from Z.AI's servers and is cached. It needs a Z.AI key; --typescript does not.",
  examples: ["tools --filter zread"],
  input: {
    filter: text("Only tools whose name holds this text"),
    full: flag("Give each tool's description and schemas"),
    typescript: flag("Give TypeScript declarations for scripts", { aliases: ["ts"] }),
    noVision,
  },
  output: Type.Union([Type.Array(Type.String()), Type.Array(toolDetails), Type.String()]),
} satisfies CommandSpec;
