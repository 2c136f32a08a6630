// JSON Schema into TypeScript: types by openapi-typescript, standalone validators by typebox.
import openapiTS, { astToString, type OpenAPI3 } from "openapi-typescript";
import { Code } from "typebox/compile";
import { isRecord, valueAt } from "../src/core/json.js";

export interface Schema {
  type?: string | string[];
  title?: string;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  enum?: unknown[];
  default?: unknown;
  [keyword: string]: unknown;
}

/** Replaces each `$ref` with what it points at. A dangling one would otherwise pass every check. */
export function inlineRefs<T>(part: T, document: unknown = part): T {
  if (Array.isArray(part)) return part.map((item) => inlineRefs(item, document)) as T;
  if (!isRecord(part)) return part;
  if (typeof part.$ref !== "string") {
    return Object.fromEntries(Object.entries(part).map(([name, value]) => [name, inlineRefs(value, document)])) as T;
  }
  const target = valueAt(document, part.$ref.slice(2).replaceAll("/", "."));
  if (!target) throw new Error(`${part.$ref} points at nothing`);
  return inlineRefs(target as T, document);
}

/** A copy with `change` applied to every schema in it, innermost first. */
export function mapSchema(schema: Schema, change: (schema: Schema) => Schema): Schema {
  const { properties, items, anyOf, additionalProperties: others } = schema;
  const visit = (inner: Schema): Schema => mapSchema(inner, change);
  return change({
    ...schema,
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([name, inner]) => [name, visit(inner)])),
    }),
    ...(items && { items: visit(items) }),
    ...(anyOf && { anyOf: anyOf.map(visit) }),
    ...(isRecord(others) && { additionalProperties: visit(others) }),
  });
}

export const withoutProse = (schema: Schema): Schema =>
  mapSchema(schema, ({ description: _, title: __, ...rest }) => rest);

export async function typesOfDocument(document: object): Promise<string> {
  const options = { defaultNonNullable: false, emptyObjectsUnknown: true, silent: true };
  return astToString(await openapiTS(structuredClone(document) as OpenAPI3, options));
}

/** Declares each schema as `components["schemas"][NAME]`. */
export const typesOfSchemas = (schemas: Record<string, Schema>): Promise<string> =>
  typesOfDocument({ openapi: "3.1.0", info: { title: "", version: "1" }, components: { schemas } });

/** A module that exports one validator for each schema, and at most imports typebox's small guards. */
export function validatorModule(schemas: Record<string, Schema>): string {
  const validators = Object.entries(schemas).map(([name, schema]) => {
    const { Code: source, External } = Code(schema as object);
    // typebox keeps regular expressions outside the source; here they go in as literals.
    const literals = External.variables.map((value) =>
      value instanceof RegExp ? String(value) : JSON.stringify(value),
    );
    const checks = source.split("\n").filter((line) => line.startsWith("const check_"));
    const entry = /return (check_\w+)\(value\) }\s*$/.exec(source)?.[1];
    if (!entry) throw new Error(`typebox emitted no entry point for ${name}`);
    const body = [
      ...(literals.length > 0 ? [`const External = [${literals.join(", ")}];`] : []),
      ...checks,
      `return ${entry};`,
    ];
    return `export const ${name}: (value: unknown) => boolean = (() => {\n${body.map((line) => `  ${line}\n`).join("")}})();\n`;
  });
  const code = validators.join("\n");
  const imports = [
    code.includes("Guard.") && 'import { Guard } from "typebox/guard";\n',
    code.includes("Hashing.") && 'import { Hashing } from "typebox/system";\n',
  ];
  return `// @ts-nocheck\n${imports.filter(Boolean).join("")}${code || "export {};\n"}`;
}
