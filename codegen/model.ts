// Everything in `specs/`, loaded and cross-checked.
import { readFileSync } from "node:fs";
import Type, { type TProperties } from "typebox";
import { capabilities as declared, providers as descriptors } from "../specs/capabilities.js";
import type { CommandSpec, OperationSpec } from "../specs/command.js";
import { loadFolder } from "../specs/folder.js";
import { globals } from "../specs/globals.js";
import type { Capability } from "../src/core/descriptor.js";
import { type ProviderModel, withEvidence } from "./evidence.js";
import type { Schema } from "./schema.js";

export const ROOT = new URL("../", import.meta.url);

export interface Operation extends Omit<OperationSpec, "input" | "output"> {
  /** "search", "repo read" */
  name: string;
  command: string;
  subcommand?: string;
  input: Schema;
  output: Schema;
}

export interface Command {
  name: string;
  summary: string;
  about?: string;
  forAgents?: boolean;
  isGroup: boolean;
  operations: Operation[];
}

export const plain = (schema: object): Schema => JSON.parse(JSON.stringify(schema));
const inputSchema = (fields: TProperties): Schema => plain(Type.Object(fields, { additionalProperties: false }));

function commandOf(spec: CommandSpec & { id: string }): Command {
  const { id: command, summary, about, forAgents } = spec;
  const isGroup = "subcommands" in spec;
  const parts: [string | undefined, OperationSpec][] = isGroup ? Object.entries(spec.subcommands) : [[undefined, spec]];
  const operations = parts.map(([subcommand, operation]) => ({
    ...operation,
    name: subcommand ? `${command} ${subcommand}` : command,
    command,
    subcommand,
    input: inputSchema(operation.input),
    output: plain(operation.output),
  }));
  return { name: command, summary, about, forAgents, isGroup, operations };
}

export const defaultsOf = ({ properties = {} }: Schema): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(properties).flatMap(([name, field]) => ("default" in field ? [[name, field.default]] : [])),
  );

export const version: string = JSON.parse(readFileSync(new URL("package.json", ROOT), "utf8")).version;
export const commands = (await loadFolder<CommandSpec>("operations")).map(commandOf);
export const operations = commands.flatMap((command) => command.operations);
export const globalsSchema = inputSchema(globals);
export const providers: ProviderModel[] = descriptors.map(withEvidence);

export const capabilities: Record<string, Capability> = Object.fromEntries(
  Object.entries(declared).map(([id, capability]) => {
    const all = operations
      .filter((operation) => operation.capability === id)
      .flatMap(({ input }) => Object.entries(defaultsOf(input)));
    const defaults = all.filter(([field]) => capability.options?.includes(field));
    return [id, defaults.length > 0 ? { ...capability, defaults: Object.fromEntries(defaults) } : capability];
  }),
);

for (const { id, capabilities: offers } of descriptors) {
  for (const [capability, offer] of Object.entries(offers)) {
    const named = [offer, offer.free ?? {}].flatMap(({ honours = [], applies = [], conflicts = [] }) =>
      [honours, applies, conflicts].flat(2),
    );
    const unknown = named.find((option) => !capabilities[capability]?.options?.includes(option.split("=")[0] ?? ""));
    if (unknown) throw new Error(`${id}: ${capability} has no option "${unknown}"`);
    if (offer.evidence === "attested") throw new Error(`${id}: only a live run can attest ${capability}`);
  }
}
