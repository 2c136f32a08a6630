import { invalid } from "../../core/errors.js";
import type { Operation } from "../invoke.js";
import { describer } from "./details.js";
import { lookUp, noSuchTool } from "./discovery.js";
import { internalName } from "./tool.js";

export const run: Operation<"tool"> = async ({ name, noVision }, ctx) => {
  const tool = await lookUp(ctx, name, { noVision });
  if (tool) return (await describer(ctx, internalName))(tool);
  const { message, help } = await noSuchTool(name, { noVision });
  throw invalid(message, help);
};
