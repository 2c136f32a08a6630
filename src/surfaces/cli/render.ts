import { PLAIN_TEXT } from "../../../generated/commands.js";
import type { Globals, OperationName } from "../../../generated/types.js";
import type { Context, Env } from "../../core/context.js";
import { isRecord } from "../../core/json.js";
import type { Output, Terminal } from "./terminal.js";

export type Mode = NonNullable<Globals["outputFormat"]>;

const JSON_MODES = ["data", "json", "pretty"] as const;
const MODES: unknown[] = [...JSON_MODES, "compact", "markdown", "refs", "tty"] satisfies Mode[];

export type TextMode = Exclude<Mode, (typeof JSON_MODES)[number]>;

export const isTextMode = (mode: Mode): mode is TextMode => !(JSON_MODES as readonly Mode[]).includes(mode);

export function outputMode({ outputFormat, prettyOutput, raw }: Globals, env: Env, { stdout }: Terminal): Mode {
  const chosen = [outputFormat, prettyOutput && "tty", raw && "data", env.ZAI_OUTPUT_MODE].find((mode) =>
    MODES.includes(mode),
  );
  return (chosen as Mode | undefined) ?? (stdout.columns() ? "tty" : "data");
}

/** Who answered, and whether all of it came from the cache. */
function metaOf({ served, outcome }: Context): object | undefined {
  if (served.length === 0) return undefined;
  const providers = [...new Set(served.map(({ provider }) => provider))];
  const cached = served.every((answer) => answer.cached);
  return {
    ...(outcome.fannedOut ? { providers } : { provider: providers[0] }),
    cached,
    ageMs: cached ? served.reduce((oldest, { ageMs = 0 }) => Math.max(oldest, ageMs), 0) : undefined,
  };
}

/** JSON a member at a time, for a value such as a large batch's report that no single string can hold. */
export function* jsonPieces(value: unknown): Generator<string> {
  const isList = Array.isArray(value);
  if (!isList && !isRecord(value)) return yield JSON.stringify(value) ?? "null";
  const members = Object.entries(value).filter(([, member]) => isList || member !== undefined);
  yield isList ? "[" : "{";
  for (const [index, [name, member]] of members.entries()) {
    yield (index > 0 ? "," : "") + (isList ? "" : `${JSON.stringify(name)}:`);
    yield* jsonPieces(member);
  }
  yield isList ? "]" : "}";
}

async function printJson(value: unknown, indent: number, stdout: Output): Promise<void> {
  let line: string;
  try {
    line = `${JSON.stringify(value, null, indent)}\n`;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    for (const piece of jsonPieces(value)) await stdout.write(piece);
    line = "\n";
  }
  await stdout.write(line);
}

export async function print(
  { name, input }: { name: string; input: Record<string, unknown> },
  value: unknown,
  mode: Mode,
  ctx: Context,
  { stdout }: Terminal,
): Promise<void> {
  if (PLAIN_TEXT.includes(name)) return stdout.write(`${value}\n`);
  if (mode === "data") return printJson(value, 0, stdout);
  if (!isTextMode(mode)) {
    const envelope = { success: true, data: value, timestamp: ctx.now(), meta: metaOf(ctx) };
    return printJson(envelope, mode === "pretty" ? 2 : 0, stdout);
  }
  const { textOf } = await import("../text/index.js");
  const view = {
    mode,
    colour: mode === "tty" && ctx.env.NO_COLOR === undefined,
    width: stdout.columns(),
    now: ctx.now(),
    input,
  };
  await stdout.write(`${await textOf(name as OperationName, value, view)}\n`);
  // A text form shows the content alone.
  if (isRecord(value) && value.nextOffset !== undefined)
    ctx.notice(`More remains: run again with --offset ${value.nextOffset}.`);
}
