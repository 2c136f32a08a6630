// Loaded only after an input has failed its check: says which field is wrong, and what it accepts.
import { Check } from "typebox/schema";
import { GLOBALS_SCHEMA, SCHEMAS } from "../../generated/schemas.js";
import type { OperationName } from "../../generated/types.js";
import { invalid, type ScoutlineError } from "../core/errors.js";
import { didYouMean } from "../core/suggest.js";
import { listOf, quote } from "../core/text.js";

interface Field {
  type?: string;
  enum?: unknown[];
  const?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  items?: Field;
  /** What a pattern asks for, in words. */
  expects?: string;
}

function accepted(field: Field): string {
  const { type, minimum, maximum, maxLength, items } = field;
  if (field.expects) return field.expects;
  if (field.enum || "const" in field) return listOf((field.enum ?? [field.const]).map(String));
  if (type === "boolean") return "true or false";
  if (type === "array") return `a list, each item ${accepted(items ?? {})}`;
  if (type === "object") return "an object";
  if (type === "string") return `text that is not blank${maxLength ? `, of at most ${maxLength} characters` : ""}`;
  const range =
    minimum === undefined ? "" : maximum === undefined ? `, ${minimum} or more` : ` from ${minimum} to ${maximum}`;
  return `${type === "integer" ? "a whole number" : "a number"}${range}`;
}

/** The first thing wrong with the fields of a flat object. */
export function explainFields(
  schema: object,
  input: Record<string, unknown>,
  owner: string,
  spell: (field: string) => string,
): ScoutlineError {
  const { properties, required = [] } = schema as { properties: Record<string, Field>; required?: string[] };
  const known = Object.keys(properties);
  for (const [name, value] of Object.entries(input)) {
    const field = Object.hasOwn(properties, name) && properties[name];
    if (!field)
      return invalid(
        `${owner} has no field ${quote(name)}`,
        didYouMean(name, known) ?? `Its fields are ${listOf(known, "and")}.`,
      );
    if (!Check(field, value)) {
      const hint = typeof value === "string" && field.enum ? didYouMean(value, field.enum.map(String)) : undefined;
      return invalid(`${spell(name)} must be ${accepted(field)}; got ${quote(value)}`, hint);
    }
  }
  return invalid(`${owner} needs ${listOf(required.filter((name) => !(name in input)).map(spell), "and")}`);
}

export const explainGlobals = (
  given: Record<string, unknown>,
  owner: string,
  spell: (field: string) => string,
): ScoutlineError => explainFields(GLOBALS_SCHEMA, given, owner, spell);

export const explainInput = (
  name: OperationName,
  input: Record<string, unknown>,
  spell: (field: string) => string,
): ScoutlineError => explainFields(SCHEMAS[name].input, input, name, spell);
