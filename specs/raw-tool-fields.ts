// What `tools`, `tool` and `call` have in common.
import Type, { type TSchema } from "typebox";
import { flag, requiredText, shape } from "./command.js";

export const toolName = requiredText("The tool's name, or the end of it, such as webReader");
export const noVision = flag("Leave the vision tools out");

export const toolDetails: TSchema = shape(
  {
    name: Type.String(),
    description: Type.String(),
    inputs: Type.Unknown(),
    outputs: Type.Unknown(),
    tags: Type.Array(Type.String()),
    tool_call_template: Type.Unknown(),
  },
  "ToolDetails",
);
