import type { CallInput } from "../../../generated/types.js";
import type { Context } from "../../core/context.js";
import { LIMITS } from "../../core/limits.js";
import { decodeText, parseUserJson, readBytes } from "../../store/user-text.js";
import type { Operation } from "../invoke.js";
import { callTool } from "./call.js";
import { zaiFor } from "./zai.js";

async function argumentsOf({ json, file, stdin }: CallInput, ctx: Context): Promise<unknown> {
  if (json && !json.startsWith("@")) return parseUserJson(json, ctx.spell("json"));
  const path = json?.slice(1) ?? file;
  const piped = path === undefined ? ctx.stdin?.() : undefined;
  const source = path ?? (stdin || !piped?.isTTY ? piped : undefined);
  if (source === undefined) return {};
  const name = path ?? "Standard input";
  const text = decodeText(await readBytes(source, LIMITS.input), name);
  return piped && !text.trim() ? {} : parseUserJson(text, name);
}

export const run: Operation<"call"> = async (input, ctx) => {
  // A missing key is reported before standard input is waited for.
  await zaiFor(ctx);
  return callTool(ctx, input.name, await argumentsOf(input, ctx), input);
};
