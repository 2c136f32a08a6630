// After a reply fails its check: drop the odd rows and optional fields, or say exactly what is wrong.
import { Check } from "typebox/schema";
import { isRecord } from "../core/json.js";

interface Schema {
  type?: string | string[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

/** Not an `Error`: a reply may hold a million odd rows, and each would record a stack. */
export class Mismatch {
  constructor(readonly message: string) {}
}

const typeOf = (value: unknown): string => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
const typesIn = (schema: Schema): string[] => schema.anyOf?.flatMap(typesIn) ?? [schema.type ?? []].flat();

function attempt(schema: Schema, value: unknown, path: string, inRow: boolean): unknown {
  try {
    return salvage(schema, value, path, inRow);
  } catch (error) {
    if (error instanceof Mismatch) return error;
    throw error;
  }
}

function salvageObject(
  { properties = {}, required = [] }: Schema,
  value: Record<string, unknown>,
  path: string,
  inRow: boolean,
): unknown {
  const missing = required.find((name) => value[name] === undefined);
  if (missing) throw new Mismatch(`${path} has no "${missing}"`);
  const kept = { ...value };
  for (const [name, schema] of Object.entries(properties)) {
    if (value[name] === undefined) continue;
    kept[name] = attempt(schema, value[name], `${path}.${name}`, inRow);
    if (!(kept[name] instanceof Mismatch)) continue;
    // Dropping a broken list would pass it off as "no results".
    const holdsRows =
      !inRow && value[name] !== null && typesIn(schema).some((type) => type === "array" || type === "object");
    if (required.includes(name) || holdsRows) throw kept[name];
    delete kept[name];
  }
  return kept;
}

export function salvage(schema: Schema, value: unknown, path = "reply", inRow = false): unknown {
  const fits: boolean = Boolean(Check(schema as object, value));
  if (fits) return value;
  const { anyOf, items } = schema;
  const actual = typeOf(value);
  const branches = anyOf?.filter((branch) => typesIn(branch).includes(actual)) ?? [];
  if (branches.length > 0) {
    const results = branches.map((branch) => attempt(branch, value, path, inRow));
    const kept = results.find((result) => !(result instanceof Mismatch));
    if (kept === undefined) throw results[0];
    return kept;
  }
  if (Array.isArray(value) && items) {
    const kept = value.flatMap((row) => {
      const mended = attempt(items, row, path, true);
      return mended instanceof Mismatch ? [] : [mended];
    });
    // With every row odd, the first one says how.
    return kept.length === 0 && value.length > 0 ? salvage(items, value[0], `${path}[0]`, true) : kept;
  }
  if (isRecord(value) && typesIn(schema).includes("object")) return salvageObject(schema, value, path, inRow);
  const wanted = typesIn(schema);
  throw new Mismatch(
    wanted.includes(actual) ? `${path} has an unexpected value` : `${path} is ${actual}, not ${wanted.join(" or ")}`,
  );
}
