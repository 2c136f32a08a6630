// What a script can call.
import { DECLARATIONS } from "../../../generated/declarations.js";
import type { Context } from "../../core/context.js";
import { switchVariable } from "../../core/env.js";
import { maskValue } from "../../core/redact.js";
import { secretsOf } from "../../engine/setup.js";
import {
  declarationOf,
  knownTools,
  type ToolChoice,
  declarations as toolDeclarations,
} from "../../operations/tools/catalogue.js";
import { internalName, scriptName } from "../../operations/tools/tool.js";
import { METHOD_NAMES } from "../methods.js";

const CALL =
  '/** A raw tool by name, such as "webReader". */\ndeclare function call(name: string, args?: object): Promise<unknown>;';

const choiceOf = ({ env }: Context): ToolChoice => ({ noVision: switchVariable(env, "Z_AI_VISION_MCP") === false });

export const declarations = (ctx: Context): string =>
  [DECLARATIONS, CALL, toolDeclarations(knownTools(choiceOf(ctx)))].join("\n\n");

/** The prelude makes the script's globals from this. */
export const catalogue = (ctx: Context): object => ({
  methods: METHOD_NAMES,
  tools: knownTools(choiceOf(ctx)).map((tool) => ({
    method: scriptName(tool),
    name: internalName(tool),
    declaration: declarationOf(tool),
  })),
  interfaces: declarations(ctx),
});

/** Keys are masked before the script sees the result, since it could disguise them afterwards. */
export async function callRawTool(name: string, args: unknown, ctx: Context): Promise<unknown> {
  const { callTool } = await import("../../operations/tools/call.js");
  return maskValue(await callTool(ctx, name, args, choiceOf(ctx)), await secretsOf(ctx));
}
