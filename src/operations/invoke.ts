// The one door to every operation. Surfaces decode an input, call `invoke`, and encode what comes back.
import { COMMANDS, checkGlobals } from "../../generated/commands.js";
import type { CommandName, Globals, InputOf, OperationName, Operations, OutputOf } from "../../generated/types.js";
import { type Context, cancellation } from "../core/context.js";
import type { OperationEntry } from "../core/contract.js";
import { asScoutlineError, invalid, type ScoutlineError } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import { maskDiagnostic, maskValue } from "../core/redact.js";
import { listOf, quote } from "../core/text.js";
import { secretsOf } from "../engine/setup.js";

/** An operation's code. Its input has been checked, and has its defaults filled in. */
export type Operation<Name extends OperationName> = (
  input: Operations[Name]["filled"],
  ctx: Context,
) => Promise<Operations[Name]["output"]>;

export interface Prepared {
  name: OperationName;
  entry: OperationEntry;
  input: Record<string, unknown>;
}

const definedIn = (fields: Record<string, unknown>): Record<string, unknown> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** Finds the operation that an input is for and checks the input, without running anything. */
export async function prepare(command: CommandName, given: unknown, ctx: Pick<Context, "spell">): Promise<Prepared> {
  if (!isRecord(given)) throw invalid(`The input of ${command} must be an object; got ${quote(given)}`);
  const { subcommands, load } = COMMANDS[command];
  const { subcommand, ...rest } = given;
  if (subcommands && !subcommands.includes(subcommand as string)) {
    throw invalid(`${ctx.spell("subcommand")} must be ${listOf(subcommands)}; got ${quote(subcommand)}`);
  }
  const name = (subcommands ? `${command} ${subcommand}` : command) as OperationName;
  const entry = (await load()).default[name] as OperationEntry;
  const input = definedIn(subcommands ? rest : given);
  if (!entry.check(input)) throw (await import("./explain.js")).explainInput(name, input, ctx.spell);
  return { name, entry, input: { ...entry.defaults, ...input } };
}

/** The options that every operation takes, checked. */
export async function checkedGlobals(
  given: Record<string, unknown>,
  owner: string,
  spell: Context["spell"],
): Promise<Globals> {
  const globals = definedIn(given);
  if (checkGlobals(globals)) return globals as Globals;
  throw (await import("./explain.js")).explainGlobals(globals, owner, spell);
}

/** Any thrown value as an error that is safe to show. */
export async function presentable(error: unknown, ctx: Context): Promise<ScoutlineError> {
  const keys = await secretsOf(ctx);
  const known = asScoutlineError(error);
  return known.with({
    message: maskDiagnostic(known.message, keys),
    help: known.help && maskDiagnostic(known.help, keys),
  });
}

/** Runs a command. Configured keys are masked in its value, its notices and its error. */
export async function invoke<Name extends CommandName>(
  command: Name,
  given: InputOf<Name>,
  ctx: Context,
): Promise<OutputOf<Name>> {
  const keys = await secretsOf(ctx);
  const { notice, trace } = ctx;
  try {
    const { entry, input } = await prepare(command, given, ctx);
    if (ctx.signal?.aborted) throw cancellation(ctx.signal);
    const value = await entry.run(input, {
      ...ctx,
      notice: (line) => notice(maskDiagnostic(line, keys)),
      trace: trace && ((line) => trace(maskDiagnostic(line, keys))),
    } satisfies Context);
    return maskValue(value, keys) as OutputOf<Name>;
  } catch (error) {
    throw await presentable(error, ctx);
  }
}
