// From a command line to a command and its input. `parseArgs` tokenizes, since sade's own parser turns "007" into 7 and lets
// unknown flags pass; sade then binds the operands.

import { parseArgs } from "node:util";
import sade from "sade";
import { COMMANDS, GLOBAL_FLAGS } from "../../../generated/commands.js";
import type { CommandName } from "../../../generated/types.js";
import type { Flag, OperationEntry } from "../../core/contract.js";
import { invalid, type ScoutlineError } from "../../core/errors.js";
import { operandField } from "../../core/names.js";
import { commaList, listOf, quote } from "../../core/text.js";

type Flags = Record<string, Flag>;
type Fields = Record<string, unknown>;

export type Parsed =
  | { show: "help"; topic: string }
  | { show: "version" }
  | { command: CommandName; name: string; entry: OperationEntry; input: Fields; globals: Fields };

const SHORT: Record<string, string> = { "output-format": "O", help: "h", version: "v" };

function tokenize(args: string[], flags: Flags) {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { kind }]) => [
      name,
      { type: kind === "boolean" ? "boolean" : "string", ...(SHORT[name] && { short: SHORT[name] }) } as const,
    ]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  return { words: positionals, options: tokens.filter((token) => token.kind === "option") };
}

type OptionToken = ReturnType<typeof tokenize>["options"][number];

/** What the global flags say, read leniently, so that even a bad line's error is printed in the right mode. */
export const peekGlobals = (args: string[]): Fields =>
  Object.fromEntries(
    tokenize(args, GLOBAL_FLAGS).options.map(({ name, value }) => [GLOBAL_FLAGS[name]?.field, value ?? true]),
  );

export async function unknownWord(
  what: string,
  typed: string,
  known: string[],
  fallback: string,
): Promise<ScoutlineError> {
  const { didYouMean } = await import("../../core/suggest.js");
  return invalid(`Unknown ${what} ${quote(typed)}`, didYouMean(typed, known) ?? fallback);
}

function flagValue({ rawName, value, inlineValue }: OptionToken, { kind }: Flag, earlier: unknown): unknown {
  if (kind === "boolean") {
    if (value !== undefined) throw invalid(`${rawName} takes no value`);
    return true;
  }
  if (value === undefined || (!inlineValue && /^-[^\d]/.test(value))) {
    throw invalid(`${rawName} needs a value`, value && `If ${quote(value)} is the value, write ${rawName}=${value}.`);
  }
  // Anything but a plain decimal stays text, for the schema to refuse by name.
  if (kind === "number") return /^[+-]?\d+(\.\d+)?$/.test(value.trim()) ? Number(value) : value;
  if (kind === "list") return commaList(value);
  return kind === "repeated" && earlier ? `${earlier},${value}` : value;
}

function bindOperands(name: string, operands: string[], words: string[]): Fields {
  const usage = [name, ...operands.map((operand) => operand.toUpperCase().replace(/^<|>$/g, ""))].join(" ");
  const needed = operands.filter((operand) => operand.startsWith("<"));
  const takesRest = operands.at(-1)?.includes("...");
  const missing = needed.map(operandField)[words.length]?.toUpperCase();
  if (missing)
    throw invalid(`${name} needs ${missing}`, `Usage: scoutline ${usage}. See \`scoutline ${name} --help\`.`);
  if (words.length > operands.length && !takesRest) {
    throw invalid(
      `Unexpected argument ${quote(words[operands.length])}`,
      `Usage: scoutline ${usage}. Put quotes around an argument with spaces.`,
    );
  }
  const line = ["node", "scoutline", ...name.split(" "), "--", ...words];
  const { args } = sade("scoutline")
    .command([name, ...operands].join(" "))
    .parse(line, { lazy: true });
  const { _: rest } = args.pop() as unknown as { _: string[] };
  if (takesRest && rest.length > 0) args.push([args.pop(), ...rest].join(" "));
  return Object.fromEntries(operands.map((operand, index) => [operandField(operand), args[index]]));
}

export async function parseCommandLine(args: string[]): Promise<Parsed> {
  const first = tokenize(args, GLOBAL_FLAGS);
  // Only a whole argument counts: "-https" is a mistake, not a call for help.
  const has = (flag: string): boolean =>
    first.options.some(({ name, rawName, index }) => name === flag && args[index] === rawName);
  // A flag of the command's own may stand before it, with a value that then looks like a word.
  const hasEarlyFlag = first.options.some(
    ({ name, index }) => !GLOBAL_FLAGS[name] && index < args.indexOf(first.words[0] ?? ""),
  );
  const typed = (hasEarlyFlag && first.words.find((word) => Object.hasOwn(COMMANDS, word))) || first.words[0];
  if (typed === undefined) {
    if (has("version")) return { show: "version" };
    if (has("help")) return { show: "help", topic: "" };
    throw invalid("No command was given", "See `scoutline --help`.");
  }
  if (typed === "help") return { show: "help", topic: first.words.slice(1).join(" ") };
  if (!Object.hasOwn(COMMANDS, typed))
    throw await unknownWord("command", typed, Object.keys(COMMANDS), "See `scoutline --help`.");

  const command = typed as CommandName;
  const { subcommands, load } = COMMANDS[command];
  const entries = (await load()).default;
  const groupFlags: Flags = Object.assign({}, ...Object.values(entries).map(({ flags }) => flags), GLOBAL_FLAGS);
  const subcommand = subcommands && tokenize(args, groupFlags).words[1];
  const name = subcommand && subcommands.includes(subcommand) ? `${command} ${subcommand}` : command;
  if (has("help")) return { show: "help", topic: name };
  const entry = entries[name];
  if (!entry) {
    const choices = `Use ${listOf(subcommands ?? [])}.`;
    throw subcommand
      ? await unknownWord(`${command} command`, subcommand, subcommands, choices)
      : invalid(`${command} needs a subcommand`, choices);
  }

  const { version: _, ...flags }: Flags = { ...GLOBAL_FLAGS, ...entry.flags };
  const { words, options } = tokenize(args, flags);
  const input: Fields = { subcommand };
  const globals: Fields = {};
  for (const token of options) {
    const flag = Object.hasOwn(flags, token.name) && flags[token.name];
    if (!flag) {
      const typedFlag = token.rawName.startsWith("--") ? token.rawName : (args[token.index] ?? "");
      const known = Object.keys(flags).map((known) => `--${known}`);
      throw await unknownWord(
        "flag",
        typedFlag,
        known,
        `See \`scoutline ${name} --help\`. Put -- before text that starts with a dash.`,
      );
    }
    const target = token.name in entry.flags ? input : globals;
    target[flag.field] = flagValue(token, flag, target[flag.field]);
  }
  const commandWords = words.splice(0, name.split(" ").length);
  if (commandWords.join(" ") !== name)
    throw invalid(`It is unclear whether ${quote(name)} is the command or a flag's value`, "Put the command first.");
  const operands = bindOperands(name, entry.operands, words);
  return { command, name, entry, input: { ...input, ...operands }, globals };
}
