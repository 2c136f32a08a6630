// The library's methods in TypeScript: once with documentation for editors, once in few tokens for `code interfaces`.
import { selectors, trimming } from "../specs/variants.js";
import { isRecord } from "../src/core/json.js";
import { offeredCommands, withoutLocalFields } from "./agents.js";
import type { Operation } from "./model.js";
import { pascalCase } from "./names.js";
import { exportConstant, type Output } from "./output.js";
import type { Schema } from "./schema.js";

const membersOf = (schema: Schema): Schema[] => schema.anyOf?.flatMap(membersOf) ?? [schema];
const valuesOf = (schema: Schema = {}): unknown[] | undefined => ("const" in schema ? [schema.const] : schema.enum);
const union = (types: string[]): string => [...new Set(types)].join(" | ");

/** Prints schemas as types, and collects the declarations of those that have a title. */
class Printer {
  readonly declarations = new Map<string, string>();

  constructor(readonly documented: boolean) {}

  type(schema: Schema): string {
    const { title, ...rest } = schema;
    if (!title) return this.anonymous(schema);
    const required = trimming.always[title] ?? schema.required;
    const body = this.anonymous({ ...rest, required }, this.documented);
    this.declarations.set(title, schema.properties ? `interface ${title} ${body}` : `type ${title} = ${body};`);
    return title;
  }

  private anonymous(schema: Schema, spread = false): string {
    const { type, anyOf, items, properties = {}, required = [], additionalProperties: others } = schema;
    const values = valuesOf(schema);
    if (values) return union(values.map((value) => JSON.stringify(value)));
    if (anyOf) return union(anyOf.map((member) => this.type(member)));
    if (Array.isArray(type)) return union(type.map((one) => this.anonymous({ ...schema, type: one })));
    if (type === "array") {
      const item = this.type(items ?? {});
      return items?.anyOf || items?.enum ? `(${item})[]` : `${item}[]`;
    }
    if (type !== "object") return type === "integer" ? "number" : (type ?? "unknown");
    if (!schema.properties) return `Record<string, ${isRecord(others) ? this.type(others) : "unknown"}>`;
    const fields = Object.entries(properties).map(([name, field]) => {
      const usual = "default" in field ? ` (default ${field.default})` : "";
      const note = spread && field.description ? `/** ${field.description}${usual}. */\n  ` : "";
      return `${note}${name}${required.includes(name) ? "" : "?"}: ${this.type(field)}`;
    });
    return spread ? `{\n${fields.map((field) => `  ${field};\n`).join("")}}` : `{ ${fields.join("; ")} }`;
  }
}

/** For each way in which the input selects a value's shape: the field, its type, and the members that it selects. */
function variantsOf({ input, output }: Operation, printer: Printer): [string, string, Schema[]][] {
  return Object.entries(selectors).flatMap(([name, marker]) => {
    const field = input.properties?.[name];
    if (!field) return [];
    const marked = membersOf(output).filter(({ required }, index) => index > 0 && required?.includes(marker));
    return (field.enum ?? [name]).flatMap((choice): [string, string, Schema[]][] => {
      const members = marked.filter(({ properties }) => {
        const values = valuesOf(properties?.[marker]);
        return !values || values.includes(choice) || values.includes(true);
      });
      const type = field.enum ? `"${choice}"` : field.type === "boolean" ? "true" : printer.type(field);
      return members.length > 0 ? [[name, type, members]] : [];
    });
  });
}

/** An operation's overloads, as the fields that each fixes and the type that it returns. */
function overloadsOf(operation: Operation, printer: Printer): [string[], string][] {
  const typeOf = (members: Schema[]): string => union(members.map((member) => printer.type(member)));
  const all = membersOf(operation.output);
  const variants = variantsOf(operation, printer);
  const plain = typeOf(all.filter((member) => !variants.some(([, , members]) => members.includes(member))));
  const trimmed = operation.input.properties?.[trimming.field] && plain.replace(/(\w+)\[\]/, "Partial<$1>[]");
  const unset = [...new Set(variants.map(([name, type]) => `${name}?: ${type === "true" ? "false" : "undefined"}`))];
  const overloads = variants
    .filter(([name]) => printer.documented || !operation.input.properties?.[name]?.local)
    .map(([name, type, members]): [string[], string] => [[`${name}: ${type}`], typeOf(members)]);
  if (!printer.documented) return [...overloads, [[], plain]];
  if (trimmed) overloads.push([[...unset, `${trimming.field}?: undefined`], plain]);
  overloads.push([unset, trimmed || plain]);
  return variants.length > 0 ? [...overloads, [[], typeOf(all).replace(plain, trimmed || plain)]] : overloads;
}

function declare(documented: boolean): string[] {
  const printer = new Printer(documented);
  const methods = offeredCommands
    .flatMap(({ operations }) => operations)
    .flatMap((operation) => {
      const { name, command, subcommand, summary } = operation;
      const offered = documented ? operation : withoutLocalFields(operation);
      const input = printer.type({ ...offered.input, title: `${pascalCase(name)}Input` });
      return overloadsOf(operation, printer).flatMap(([fields, value], index) => {
        const fixed = subcommand ? [`subcommand: "${subcommand}"`, ...fields] : fields;
        const narrowed = fixed.length > 0 ? `${input} & { ${fixed.join("; ")} }` : input;
        const signature = `  ${command}(input: ${narrowed}${documented ? ", options?: Options" : ""}): Promise<${value}>;`;
        return documented || index === 0 ? [`  /** ${summary}. */`, signature] : [signature];
      });
    });
  const open = documented ? "interface Methods<Options> {" : "declare const scoutline: {";
  return [...printer.declarations.values(), [open, ...methods, "}"].join("\n")];
}

export function emitLibrary(output: Output): void {
  const exported = declare(true).map((declaration) => `\nexport ${declaration}\n`);
  output.source("library.ts", exported.join(""));
  output.module("declarations.ts", (file) => exportConstant(file, "DECLARATIONS", "string", declare(false).join("\n")));
}
