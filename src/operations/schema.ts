import { MANIFEST_OPERATION_SCHEMA, MANIFEST_SCHEMA } from "../../generated/manifest.js";
import { OFFERED } from "../../generated/offered.js";
import { SCHEMAS } from "../../generated/schemas.js";
import type { OperationName } from "../../generated/types.js";
import type { JsonSchema } from "../core/contract.js";
import { invalid } from "../core/errors.js";
import { didYouMean } from "../core/suggest.js";
import { listOf, quote } from "../core/text.js";
import type { Operation } from "./invoke.js";

type Fields = Record<string, JsonSchema>;

/** A flat object's schema without the keywords that only scoutline knows, which a strict validator would refuse. */
function standard(schema: JsonSchema, changes: Fields = {}): JsonSchema {
  const fields = Object.entries({ ...(schema.properties as Fields), ...changes }).map(([name, field]) => {
    const { placeholder, expects, aliases, repeated, local, ...keywords } = field;
    return [name, keywords];
  });
  return { ...schema, properties: Object.fromEntries(fields) };
}

function manifestInput(command: string, subcommand?: string): JsonSchema {
  const { input } = SCHEMAS[(subcommand ? `${command} ${subcommand}` : command) as OperationName];
  if (!subcommand) return standard(input);
  const required = ["subcommand", ...((input.required as string[] | undefined) ?? [])];
  return { ...standard(input, { subcommand: { const: subcommand } }), required };
}

function manifestSchema(): JsonSchema {
  const anyOf = Object.entries(OFFERED).flatMap(([command, { subcommands = [undefined] }]) =>
    subcommands.map((subcommand) => ({
      properties: { command: { const: command }, input: manifestInput(command, subcommand) },
    })),
  );
  const items = { ...standard(MANIFEST_OPERATION_SCHEMA), anyOf };
  return standard(MANIFEST_SCHEMA, { operations: { ...(MANIFEST_SCHEMA.properties as Fields).operations, items } });
}

export const run: Operation<"schema"> = async ({ name }) => {
  if (name === "manifest") return manifestSchema();
  const described = Object.entries(SCHEMAS)
    .filter(([operation]) => name === undefined || operation === name || operation.startsWith(`${name} `))
    .map(([operation, schemas]) => [operation, { ...schemas, input: standard(schemas.input) }] as const);
  const [first] = described;
  if (first) return first[0] === name ? first[1] : Object.fromEntries(described);
  const names = [...new Set(Object.keys(SCHEMAS).map((operation) => operation.split(" ")[0] as string)), "manifest"];
  const help = didYouMean(name ?? "", [...names, ...Object.keys(SCHEMAS)]) ?? `Use ${listOf(names)}.`;
  throw invalid(`There is no schema named ${quote(name)}`, help);
};
