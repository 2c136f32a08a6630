import type { JsonSchema } from "../../core/contract.js";

/** One of Z.AI's tools, from the specs or from its server's own list. */
export interface Tool {
  server: string;
  name: string;
  description: string;
  inputs: JsonSchema;
  outputs: JsonSchema;
  /** For a vision tool: the subcommand that serves it, and its input field for each argument. */
  vision?: { subcommand: string; fields: Record<string, string> };
}

/** A tool's input and output as TypeScript. */
export interface ToolTypes {
  input: string;
  output: string;
}

export const publicName = ({ server, name }: Tool): string => `scoutline.zai.${server}.${name}`;

export const internalName = ({ server, name }: Tool): string => `scoutline_zai.${server}.${name}`;

/** The tool's function in a script's `scoutline_zai`. */
export const scriptName = ({ server, name }: Tool): string => `${server}_${name}`;
