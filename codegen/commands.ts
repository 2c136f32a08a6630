// For each command: its flag table, input validator and lazy entry. For all: their types and JSON Schemas.
import { existsSync } from "node:fs";
import type { SourceFile } from "ts-morph";
import type { Flag } from "../src/core/contract.js";
import { kebabCase, operandField } from "../src/core/names.js";
import { type Command, commands, defaultsOf, globalsSchema, type Operation, operations, ROOT } from "./model.js";
import { camelCase, pascalCase } from "./names.js";
import { exportConstant, importTypes, literal, type Output, Source, sourceModule } from "./output.js";
import { mapSchema, type Schema, typesOfSchemas, validatorModule } from "./schema.js";

const KINDS: Record<string, Flag["kind"]> = { boolean: "boolean", integer: "number", number: "number", array: "list" };

/** The fields that are given as flags, not by position. */
export const flagFields = ({ properties = {} }: Schema, operands: string[] = []): [string, Schema][] =>
  Object.entries(properties).filter(([field]) => !operands.map(operandField).includes(field));

function flagTable(input: Schema, operands?: string[]): Record<string, Flag> {
  return Object.fromEntries(
    flagFields(input, operands).flatMap(([field, { type, repeated, aliases = [] }]) => {
      const flag: Flag = { field, kind: repeated ? "repeated" : (KINDS[String(type)] ?? "string") };
      return [kebabCase(field), ...(aliases as string[])].map((name) => [name, flag]);
    }),
  );
}

const checkName = ({ name }: Operation): string => `check${pascalCase(name)}`;

function buildCommand(file: SourceFile, command: Command): void {
  importTypes(file, "../../src/core/contract.js", ["OperationEntry"]);
  importTypes(file, "../../src/operations/invoke.js", ["Operation"]);
  file.addImportDeclaration({ namespaceImport: "checks", moduleSpecifier: `./${command.name}.checks.js` });
  const usual = `operations/${command.name}`;
  if (command.operations.some(({ module }) => !module))
    file.addImportDeclaration({ namespaceImport: "code", moduleSpecifier: sourceModule(usual) });
  const entries = command.operations.map((operation) => {
    const { name, subcommand, module, operands = [], input, capability, handlesInterrupt, cliOnly } = operation;
    const exported = subcommand ? camelCase(subcommand) : "run";
    const run = module
      ? `(async (input, ctx) => (await import("${sourceModule(module)}")).${exported}(input, ctx))`
      : `code.${exported}`;
    const check = new Source(`checks.${checkName(operation)}`);
    const facts = {
      operands,
      flags: flagTable(input, operands),
      defaults: defaultsOf(input),
      capability,
      handlesInterrupt,
      cliOnly,
    };
    return [name, { ...facts, check, run: new Source(`${run} satisfies Operation<"${name}">`) }];
  });
  file.addStatements(
    `\nconst entries: Record<string, OperationEntry> = ${literal(Object.fromEntries(entries))};\n\nexport default entries;`,
  );
}

async function typesModule(): Promise<string> {
  const titled: Record<string, Schema> = {};
  const hoist = (schema: Schema): Schema => {
    if (!schema.title) return schema;
    titled[schema.title] = schema;
    return { $ref: `#/components/schemas/${schema.title}` };
  };
  const own = operations.flatMap(({ name, input, output }) => [
    [`${pascalCase(name)}Input`, input],
    [`${pascalCase(name)}Output`, mapSchema(output, hoist)],
  ]);
  const schemas = { Globals: globalsSchema, ...Object.fromEntries(own), ...titled };
  const rows = operations.map(({ name, input }) => {
    const type = pascalCase(name);
    const filled = Object.keys(defaultsOf(input)).map((field) => `"${field}"`);
    return `  "${name}": { input: ${type}Input; filled: ${type}Input & Required<Pick<${type}Input, ${filled.join(" | ") || "never"}>>; output: ${type}Output };`;
  });
  const commandRows = commands.map(({ name, operations: parts }) => {
    const inputs = parts.map(
      (part) => `${pascalCase(part.name)}Input${part.subcommand ? ` & { subcommand: "${part.subcommand}" }` : ""}`,
    );
    return `  "${name}": { input: ${inputs.join(" | ")}; output: ${parts.map((part) => `${pascalCase(part.name)}Output`).join(" | ")} };`;
  });
  return [
    await typesOfSchemas(schemas),
    ...Object.keys(schemas).map((name) => `export type ${name} = components["schemas"]["${name}"];`),
    ...["", "export interface Operations {", ...rows, "}"],
    ...["", "export interface Commands {", ...commandRows, "}", ""],
    "export type OperationName = keyof Operations;",
    "export type CommandName = keyof Commands;",
    'export type InputOf<Name extends CommandName> = Commands[Name]["input"];',
    'export type OutputOf<Name extends CommandName> = Commands[Name]["output"];\n',
  ].join("\n");
}

export async function emitCommands(output: Output): Promise<void> {
  output.source("types.ts", await typesModule());
  output.source("globals.checks.ts", validatorModule({ checkGlobals: globalsSchema }));
  for (const command of commands) {
    output.module(`commands/${command.name}.ts`, (file) => buildCommand(file, command));
    const inputs = command.operations.map((operation) => [checkName(operation), operation.input]);
    output.source(`commands/${command.name}.checks.ts`, validatorModule(Object.fromEntries(inputs)));
  }

  output.module("commands.ts", (file) => {
    importTypes(file, "../src/core/contract.js", ["CommandEntry", "Flag"]);
    importTypes(file, "./types.js", ["CommandName"]);
    file.addExportDeclaration({ namedExports: ["checkGlobals"], moduleSpecifier: "./globals.checks.js" });
    exportConstant(file, "GLOBAL_FLAGS", "Record<string, Flag>", flagTable(globalsSchema));
    const rows = commands.map(({ name, isGroup, forAgents, operations: parts }) => {
      const subcommands = isGroup ? parts.map(({ subcommand }) => subcommand) : undefined;
      return [name, { subcommands, forAgents, load: new Source(`() => import("./commands/${name}.js")`) }];
    });
    exportConstant(file, "COMMANDS", "Record<CommandName, CommandEntry>", Object.fromEntries(rows));
    const plainText = operations.flatMap(({ name, plainText }) => (plainText ? [name] : []));
    exportConstant(file, "PLAIN_TEXT", "string[]", plainText);
  });

  output.module("schemas.ts", (file) => {
    importTypes(file, "../src/core/contract.js", ["JsonSchema"]);
    importTypes(file, "./types.js", ["OperationName"]);
    exportConstant(file, "GLOBALS_SCHEMA", "JsonSchema", globalsSchema);
    const rows = operations.map(({ name, summary, input, output }) => [name, { summary, input, output }]);
    exportConstant(
      file,
      "SCHEMAS",
      "Record<OperationName, { summary: string; input: JsonSchema; output: JsonSchema }>",
      Object.fromEntries(rows),
    );
  });

  output.module("text-forms.ts", (file) => {
    importTypes(file, "../src/surfaces/text/view.js", ["TextForms"]);
    const withText = commands.filter(({ name }) => existsSync(new URL(`src/surfaces/text/${name}.ts`, ROOT)));
    const rows = withText.map(({ name }) => [name, new Source(`() => import("../src/surfaces/text/${name}.js")`)]);
    exportConstant(
      file,
      "TEXT_FORMS",
      "Record<string, (() => Promise<{ default: TextForms }>) | undefined>",
      Object.fromEntries(rows),
    );
  });
}
