// The operations as methods, for the library and for scripts.
import { OFFERED } from "../../generated/offered.js";
import type { CommandName } from "../../generated/types.js";
import type { Context } from "../core/context.js";
import { invoke, presentable } from "../operations/invoke.js";
import { prepareOffered } from "./offered.js";

/** Runs an offered command. The value is a copy of its own, exactly as the CLI's JSON would parse. */
export async function callMethod(command: string, input: unknown, ctx: Context): Promise<unknown> {
  await prepareOffered(command, input, ctx).catch(async (error) => {
    throw await presentable(error, ctx);
  });
  return JSON.parse(JSON.stringify(await invoke(command as CommandName, input as never, ctx)));
}

export const METHOD_NAMES: string[] = Object.keys(OFFERED);
