// Generated from specs/ by `npm run generate`. Do not edit.
import type { JsonSchema } from "../src/core/contract.js";

export const MANIFEST_SCHEMA: JsonSchema = {
  type: "object",
  required: ["schemaVersion", "operations"],
  properties: {
    schemaVersion: { type: "number", const: 1 },
    "$schema": { type: "string", description: "For editors; it has no effect", pattern: "\\S" },
    operations: { type: "array", items: {}, minItems: 1, maxItems: 10000, expects: "a list of 1 to 10,000 operations" },
  },
  additionalProperties: false,
  title: "Manifest",
};

export const MANIFEST_OPERATION_SCHEMA: JsonSchema = {
  type: "object",
  required: ["name", "command", "input"],
  properties: {
    name: {
      type: "string",
      description: "Names the operation in the report; unique",
      pattern: "^[A-Za-z0-9._-]{1,64}$",
      expects: "1 to 64 of A-Z, a-z, 0-9, \".\", \"_\" and \"-\"",
    },
    command: { type: "string", description: "What to run", pattern: "\\S" },
    input: { type: "object", properties: {}, description: "The command's operands and flags, in camelCase" },
    provider: { type: "string", description: "Try this provider first", pattern: "\\S" },
    output: { type: "string", description: "Also write the result to this file", pattern: "\\S" },
  },
  additionalProperties: false,
};
