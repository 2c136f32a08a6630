import type { Globals, OperationName } from "../../../generated/types.js";
import type { Context, Env } from "../../core/context.js";
import type { Terminal } from "./terminal.js";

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

export async function render(
  name: OperationName,
  value: unknown,
  mode: Mode,
  ctx: Context,
  { stdout }: Terminal,
): Promise<string> {
  if (mode === "data") return JSON.stringify(value);
  if (!isTextMode(mode)) {
    return JSON.stringify(
      { success: true, data: value, timestamp: ctx.now(), meta: metaOf(ctx) },
      null,
      mode === "pretty" ? 2 : 0,
    );
  }
  const { textOf } = await import("../text/index.js");
  const view = {
    mode,
    colour: mode === "tty" && ctx.env.NO_COLOR === undefined,
    width: stdout.columns(),
    now: ctx.now(),
  };
  return textOf(name, value, view);
}
