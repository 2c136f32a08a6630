// What the specs say about Z.AI's tools. Nothing here needs a key or the network.
import { RAW_TOOL_TYPES, RAW_TOOLS } from "../../../generated/raw-tools.js";
import { internalName, publicName, scriptName, type Tool } from "./tool.js";

export interface ToolChoice {
  noVision?: boolean;
}

export const knownTools = ({ noVision }: ToolChoice = {}): Tool[] =>
  RAW_TOOLS.filter(({ vision }) => !(noVision && vision));

/** The search tool has been both `webSearchPrime` and `web_search_prime`. */
const loosely = (name: string): string => name.replaceAll("_", "").toLowerCase();

/** By its public, internal or script name, or by any dotted end of one. */
export function findTool(tools: Tool[], name: string): Tool | undefined {
  const spelt = (spelling: (text: string) => string): Tool | undefined =>
    tools.find((tool) =>
      [publicName(tool), internalName(tool), `scoutline_zai.${scriptName(tool)}`].some((full) =>
        spelling(`.${full}`).endsWith(spelling(`.${name.trim()}`)),
      ),
    );
  return spelt(String) ?? spelt(loosely);
}

/** One tool's declarations, without the namespace around them. */
export function declarationOf(tool: Tool): string {
  const name = scriptName(tool);
  const { input = "object", output = "unknown" } = RAW_TOOL_TYPES[name] ?? {};
  return [
    `type ${name}Input = ${input};`,
    `type ${name}Output = ${output};`,
    `/** ${tool.description}: scoutline_zai.${name}(args) */`,
    `function ${name}(args: ${name}Input): ${name}Output;`,
  ].join("\n");
}

export function declarations(tools: Tool[] = knownTools()): string {
  const body = tools.map(declarationOf).join("\n\n");
  return `declare namespace scoutline_zai {\n${body.replace(/^(?=.)/gm, "  ")}\n}`;
}
