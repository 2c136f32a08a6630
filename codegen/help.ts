import { kebabCase, operandField } from "../src/core/names.js";
import { wrap } from "../src/surfaces/text/format.js";
import { flagFields } from "./commands.js";
import { type Command, capabilities, commands, globalsSchema, type Operation, providers } from "./model.js";
import { camelCase } from "./names.js";
import { exportConstant, type Output } from "./output.js";
import type { Schema } from "./schema.js";

const WIDTH = 100;
const PLACEHOLDERS: Record<string, string> = { boolean: "", integer: "N", number: "N", array: "A,B" };

type Row = [term: string, meaning: string];

function table(title: string, rows: Row[]): string {
  const indent = " ".repeat(Math.max(0, ...rows.map(([term]) => term.length)) + 4);
  const lines = rows.map(
    ([term, meaning]) => `  ${term}`.padEnd(indent.length) + wrap(meaning, indent, WIDTH).trimStart(),
  );
  return rows.length > 0 ? [`${title}:`, ...lines].join("\n") : "";
}

const page = (...blocks: (string | undefined)[]): string => `${blocks.filter(Boolean).join("\n\n")}\n`;
const prose = (text?: string): string | undefined => text && wrap(text, "", WIDTH);

export function flagRow([field, schema]: [string, Schema]): Row {
  const { type, description, placeholder, minimum, maximum, aliases = [] } = schema;
  const names = [kebabCase(field), ...(aliases as string[])].map((name) => `--${name}`).join(", ");
  const value = placeholder ?? PLACEHOLDERS[String(type)] ?? (schema.enum ? "NAME" : "TEXT");
  const facts = [
    schema.enum?.join(", "),
    maximum !== undefined && `${minimum} to ${maximum}`,
    "default" in schema && `default ${schema.default}`,
  ];
  const note = facts.filter(Boolean).join("; ");
  return [`${names} ${value}`.trim(), `${description}${note && ` (${note})`}`];
}

export const usageOf = ({ name, operands = [] }: Operation): string =>
  [name, ...operands.map((operand) => operand.toUpperCase().replace(/^<|>$/g, ""))].join(" ");

/** Who offers a capability, and who takes each option that not all of them do. */
function providerRows({ name, capability, input }: Operation): Row[] {
  const { options = [], applies: common = [] } = (capability && capabilities[capability]) || {};
  const offers = providers.flatMap(({ id, capabilities: own }) =>
    capability && own[capability] ? [{ id, ...own[capability] }] : [],
  );
  const ids = (some: { id: string }[]): string => some.map(({ id }) => id).join(", ");
  const isOffered = (field?: Schema): boolean => Boolean(field && !field.description?.startsWith("Refused"));
  const partial = options.filter((option) => isOffered(input.properties?.[option]) && !common.includes(option));
  const keyless = offers
    .filter(({ id, free }) => free || providers.find((provider) => provider.id === id)?.open)
    .filter(({ keyedTasks }) => !keyedTasks?.includes(camelCase(name)));
  const rows: Row[] = [
    ["all", ids(offers)],
    ["with no key", ids(keyless)],
    ["awaiting a live run", ids(providers.filter(({ pending }) => capability && pending?.includes(capability)))],
    ...partial.map((option): Row => {
      const takers = offers.filter(({ honours = [], applies = [] }) =>
        [...honours, ...applies].some((taken) => taken.split("=")[0] === option),
      );
      const others = offers.filter((offer) => !takers.includes(offer));
      return [
        `--${kebabCase(option)}`,
        others.length < takers.length ? (others.length > 0 ? `all but ${ids(others)}` : "") : ids(takers),
      ];
    }),
  ];
  return rows.filter(([, meaning]) => meaning);
}

function operationHelp(operation: Operation): string {
  const { summary, about, examples = [], operands = [], input } = operation;
  const flags = flagFields(input, operands).map(flagRow);
  return page(
    `${summary}.`,
    `Usage: scoutline ${usageOf(operation)}${flags.length > 0 ? " [options]" : ""}`,
    prose(about),
    table(
      "Arguments",
      operands.map(operandField).map((field) => [field.toUpperCase(), input.properties?.[field]?.description ?? ""]),
    ),
    table("Options", flags),
    table("Providers", providerRows(operation)),
    examples.length > 0 ? ["Examples:", ...examples.map((example) => `  scoutline ${example}`)].join("\n") : "",
    "`scoutline --help` lists the options that every command takes.",
  );
}

const groupHelp = ({ name, summary, about, operations }: Command): string =>
  page(
    `${summary}.`,
    `Usage: scoutline ${name} COMMAND [options]`,
    prose(about),
    table(
      "Commands",
      operations.map((operation) => [usageOf(operation).slice(name.length + 1), operation.summary]),
    ),
    `\`scoutline ${name} COMMAND --help\` gives a command's options.`,
  );

const rootHelp = (): string =>
  page(
    "Search the web, read pages, crawl, research, explore repositories and read images.",
    "Usage: scoutline COMMAND [options]",
    table(
      "Commands",
      commands.map(({ name, summary }) => [name, summary]),
    ),
    table("Options", flagFields(globalsSchema).map(flagRow)),
    prose(`Providers: ${providers.map(({ id }) => id).join(", ")}`),
    "Many commands need no key; `scoutline init` sets keys up. `scoutline COMMAND --help` says more.",
  );

export function emitHelp(output: Output): void {
  const pages = commands.flatMap((command) => [
    ...(command.isGroup ? [[command.name, groupHelp(command)]] : []),
    ...command.operations.map((operation) => [operation.name, operationHelp(operation)]),
  ]);
  output.module("help.ts", (file) =>
    exportConstant(file, "HELP", "Record<string, string>", { "": rootHelp(), ...Object.fromEntries(pages) }),
  );
}
