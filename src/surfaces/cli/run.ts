import { VERSION } from "../../../generated/ids.js";
import { finishChores } from "../../core/chores.js";
import { type CallOptions, type Context, createContext } from "../../core/context.js";
import { awaitDelivery } from "../../core/delivery.js";
import { errorEnvelope, exitStatusOf, ScoutlineError } from "../../core/errors.js";
import { kebabCase, operandField } from "../../core/names.js";
import { stripControls } from "../../core/text.js";
import { checkedGlobals, invoke, presentable } from "../../operations/invoke.js";
import { createPaint } from "../text/view.js";
import type { InstanceOptions } from "./main.js";
import { type Parsed, parseCommandLine, peekGlobals, unknownWord } from "./parse.js";
import { progressLine } from "./progress.js";
import { isTextMode, outputMode, print } from "./render.js";
import type { Terminal } from "./terminal.js";

type Invocation = Extract<Parsed, { command: unknown }>;

const flagFor = (field: string): string => `--${kebabCase(field)}`;

async function helpText(topic: string): Promise<string> {
  const { HELP } = await import("../../../generated/help.js");
  if (Object.hasOwn(HELP, topic)) return HELP[topic] as string;
  throw await unknownWord("command", topic, Object.keys(HELP).filter(Boolean), "See `scoutline --help`.");
}

async function execute(
  { command, name, entry, input, ...parsed }: Invocation,
  terminal: Terminal,
  base: Context,
): Promise<number> {
  const globals = await checkedGlobals(parsed.globals, "scoutline", flagFor);
  const mode = outputMode(globals, base.env, terminal);
  const progress = progressLine(terminal.stderr, base);
  const say = (line: string): void => progress.above(`${stripControls(line)}\n`);
  const interrupt = new AbortController();
  // Other commands have nothing to save, so a signal may simply end them.
  if (entry.handlesInterrupt) terminal.onInterrupt(() => interrupt.abort());
  const options: CallOptions = {
    ...globals,
    hedgeMs: globals.hedge,
    signal: interrupt.signal,
    namedByUser: true,
    notice: say,
    trace: globals.verbose ? (line) => say(`· ${line}`) : undefined,
    progress: progress.show,
    stdin: () => terminal.stdin(interrupt.signal),
    spell: (field) => (entry.operands.map(operandField).includes(field) ? field.toUpperCase() : flagFor(field)),
  };
  const ctx = { ...base, ...options };
  // `--fields` trims the JSON only: a text form needs every field.
  const given = isTextMode(mode) ? { ...input, fields: undefined } : input;
  const delivered = awaitDelivery(ctx);
  const value: unknown = await invoke(command, given as never, ctx)
    .catch((error: ScoutlineError) => {
      throw interrupt.signal.aborted ? new ScoutlineError("CANCELLED", error.message, { help: error.help }) : error;
    })
    .finally(progress.clear);
  if (value !== undefined) await print({ name, input }, value, mode, ctx, terminal);
  delivered();
  return interrupt.signal.aborted && ctx.outcome.failed ? 130 : Number(Boolean(ctx.outcome.failed));
}

export async function runCommandLine(args: string[], terminal: Terminal, instance: InstanceOptions): Promise<number> {
  const ctx = createContext(instance);
  try {
    const parsed = await parseCommandLine(args);
    if ("command" in parsed) return await execute(parsed, terminal, ctx);
    await terminal.stdout.write(parsed.show === "version" ? `${VERSION}\n` : await helpText(parsed.topic));
    return 0;
  } catch (thrown) {
    const error = await presentable(thrown, ctx);
    const mode = outputMode(peekGlobals(args), ctx.env, terminal);
    const envelope = stripControls(JSON.stringify(errorEnvelope(error), null, mode === "pretty" ? 2 : 0));
    // stderr always ends with the envelope. A person at a terminal first gets the cause and the remedy in plain words.
    const forPerson = mode === "tty" && terminal.stderr.columns();
    const { bold, dim, red } = createPaint(Boolean(forPerson) && ctx.env.NO_COLOR === undefined);
    const words = [
      `${red("✗")} ${bold(stripControls(error.message))}`,
      ...(error.help ? [`  ${stripControls(error.help)}`] : []),
    ];
    await terminal.stderr.write(`${[...(forPerson ? words : []), dim(envelope)].join("\n")}\n`);
    return exitStatusOf(error);
  } finally {
    await finishChores(ctx);
    await terminal.stderr.flushed();
  }
}
