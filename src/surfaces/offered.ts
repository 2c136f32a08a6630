// The part of the command table that manifests, agents and programs may use.
import { OFFERED } from "../../generated/offered.js";
import type { CommandName } from "../../generated/types.js";
import type { Context } from "../core/context.js";
import { invalid } from "../core/errors.js";
import { isRecord, valueAt } from "../core/json.js";
import { listOf, quote } from "../core/text.js";
import { type Prepared, prepare } from "../operations/invoke.js";

export interface Offered {
  subcommands?: string[];
  /** By operation, the fields that read this machine's files or standard input. */
  local: Record<string, string[]>;
}

/** `prepare`, for a caller that is not the command line. Only an input that the user wrote may name local files. */
export async function prepareOffered(
  command: string,
  given: unknown,
  ctx: Pick<Context, "spell" | "namedByUser">,
): Promise<Prepared> {
  const offered = Object.hasOwn(OFFERED, command) && OFFERED[command];
  if (!offered) throw invalid(`command must be ${listOf(Object.keys(OFFERED))}; got ${quote(command)}`);
  const { subcommands, local } = offered;
  if (subcommands && isRecord(given) && !subcommands.includes(given.subcommand as string))
    throw invalid(`${ctx.spell("subcommand")} must be ${listOf(subcommands)}; got ${quote(given.subcommand)}`);
  const prepared = await prepare(command as CommandName, given, ctx);
  const isGiven = (field: string): boolean => valueAt(given, field) !== undefined;
  const refused = ctx.namedByUser ? undefined : local[prepared.name]?.find(isGiven);
  if (refused) throw invalid(`${ctx.spell(refused)} reads from this machine, so it is not offered here`);
  return prepared;
}
