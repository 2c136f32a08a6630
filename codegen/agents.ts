// What batch, MCP, Code Mode and the library offer: the `forAgents` commands, less their `cliOnly` subcommands.
import { manifest, manifestOperation } from "../specs/manifest.js";
import { type Command, commands, type Operation, plain } from "./model.js";
import { exportConstant, importTypes, type Output } from "./output.js";
import { validatorModule } from "./schema.js";

export const offeredCommands: Command[] = commands
  .filter(({ forAgents }) => forAgents)
  .map((command) => ({ ...command, operations: command.operations.filter(({ cliOnly }) => !cliOnly) }));

const localFields = ({ input }: Operation): string[] =>
  Object.entries(input.properties ?? {}).flatMap(([field, { local }]) => (local ? [field] : []));

/** An operation as agents and scripts get it. */
export function withoutLocalFields(operation: Operation): Operation {
  const fields = Object.entries(operation.input.properties ?? {}).filter(([, { local }]) => !local);
  return { ...operation, input: { ...operation.input, properties: Object.fromEntries(fields) } };
}

export function emitAgents(output: Output): void {
  output.module("offered.ts", (file) => {
    importTypes(file, "../src/surfaces/offered.js", ["Offered"]);
    const rows = offeredCommands.map(({ name, isGroup, operations }) => {
      const local = operations.map((operation) => [operation.name, localFields(operation)] as const);
      const subcommands = isGroup ? operations.map(({ subcommand }) => subcommand) : undefined;
      return [name, { subcommands, local: Object.fromEntries(local.filter(([, fields]) => fields.length > 0)) }];
    });
    exportConstant(file, "OFFERED", "Record<string, Offered>", Object.fromEntries(rows));
  });

  const parts = { checkManifest: plain(manifest), checkManifestOperation: plain(manifestOperation) };
  output.source("manifest.checks.ts", validatorModule(parts));
  output.module("manifest.ts", (file) => {
    importTypes(file, "../src/core/contract.js", ["JsonSchema"]);
    exportConstant(file, "MANIFEST_SCHEMA", "JsonSchema", manifest);
    exportConstant(file, "MANIFEST_OPERATION_SCHEMA", "JsonSchema", manifestOperation);
  });
}
