import type { Operation } from "../invoke.js";
import { declarations, knownTools } from "./catalogue.js";
import { describer } from "./details.js";
import { allTools } from "./discovery.js";
import { publicName } from "./tool.js";

export const run: Operation<"tools"> = async ({ filter = "", full, typescript, noVision }, ctx) => {
  const all = typescript ? knownTools({ noVision }) : await allTools(ctx, { noVision });
  const tools = all.filter((tool) => publicName(tool).toLowerCase().includes(filter.toLowerCase()));
  if (typescript) return declarations(tools);
  return full ? tools.map(await describer(ctx, publicName)) : tools.map(publicName);
};
