// The MCP tool list: one flat schema for each offered command, with a group's subcommands merged.
import { tools, unlisted } from "../specs/mcp.js";
import { offeredCommands, withoutLocalFields } from "./agents.js";
import type { Command, Operation } from "./model.js";
import { exportConstant, importTypes, type Output } from "./output.js";
import type { Schema } from "./schema.js";

const PAGING = { maxTokens: { type: "integer" }, offset: { type: "integer" } };

const listedFields = (operation: Operation): [string, Schema][] =>
  Object.entries(withoutLocalFields(operation).input.properties ?? {}).filter(
    ([field]) => !unlisted.includes(field) && !(field in PAGING),
  );

/** "Subcommands: read(path), tree(path?, depth?).", with only the fields that not all of them share. */
function usageOf(operations: Operation[]): string {
  const signatures = operations.map((operation) =>
    listedFields(operation).map(([field]) => field + (operation.input.required?.includes(field) ? "" : "?")),
  );
  const isShared = (field: string): boolean => signatures.every((fields) => fields.includes(field));
  const calls = signatures.map(
    (fields, index) => `${operations[index]?.subcommand}(${fields.filter((field) => !isShared(field))})`,
  );
  return `Subcommands: ${calls.join(" ")}`;
}

function toolOf({ name: command, summary, isGroup, operations }: Command): object {
  const { name = command, description = `${summary}.`, hints = {}, writes } = tools[command] ?? {};
  const fields = operations.flatMap(listedFields).map(([field, { type, enum: values, items, maximum }]) => {
    return [field, { type, enum: values, items, maximum, description: hints[field] }] as const;
  });
  const subcommand = { type: "string", enum: operations.map((operation) => operation.subcommand) };
  const required = fields
    .map(([field]) => field)
    .filter((field) => operations.every(({ input }) => input.required?.includes(field)));
  const inputSchema = {
    type: "object",
    properties: { ...(isGroup && { subcommand }), ...Object.fromEntries(fields), ...PAGING },
    required: [...(isGroup ? ["subcommand"] : []), ...new Set(required)],
  };
  const whole = isGroup ? `${description} ${usageOf(operations)}` : description;
  return { command, tool: { name, description: whole, inputSchema, annotations: { readOnlyHint: !writes } } };
}

export function emitMcp(output: Output): void {
  output.module("mcp-tools.ts", (file) => {
    importTypes(file, "@modelcontextprotocol/server", ["Tool"]);
    importTypes(file, "./types.js", ["CommandName"]);
    exportConstant(file, "TOOLS", "{ command: CommandName; tool: Tool }[]", offeredCommands.map(toolOf));
  });
}
