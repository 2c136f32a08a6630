// What a batch reads and what it reports.
import Type, { type TSchema } from "typebox";
import { envelope, flag, integer, requiredText, shape, text } from "./command.js";

/** One row of a manifest. Its `input` is checked against the schema of its command. */
export const manifestOperation = shape({
  name: Type.String({
    description: "Names the operation in the report; unique",
    pattern: "^[A-Za-z0-9._-]{1,64}$",
    expects: '1 to 64 of A-Z, a-z, 0-9, ".", "_" and "-"',
  }),
  command: requiredText("What to run"),
  input: Type.Object({}, { description: "The command's operands and flags, in camelCase" }),
  provider: text("Try this provider first"),
  output: text("Also write the result to this file"),
});

export const manifest = envelope("Manifest", {
  $schema: text("For editors; it has no effect"),
  operations: Type.Array(Type.Unknown(), {
    minItems: 1,
    maxItems: 10_000,
    expects: "a list of 1 to 10,000 operations",
  }),
});

export const concurrency = (usual: number): TSchema =>
  integer("How many operations run at once", { minimum: 1, maximum: 32, default: usual });

export const dryRun = flag("Check everything and show who would serve it, but send nothing");

const result = shape(
  {
    name: Type.String(),
    command: Type.String(),
    ok: Type.Boolean(),
    exitCode: Type.Integer(),
    resolvedProvider: Type.Optional(Type.String()),
    servedBy: Type.Optional(Type.String()),
    reason: Type.Optional(Type.String()),
    stdout: Type.Optional(Type.String()),
    stderr: Type.Optional(Type.String()),
    durationMs: Type.Integer(),
    output: Type.Optional(Type.String()),
    outputWriteError: Type.Optional(Type.String()),
  },
  "BatchResult",
);

export const batchSummary = envelope("BatchSummary", {
  total: Type.Integer(),
  ok: Type.Integer(),
  failed: Type.Integer(),
  durationMs: Type.Integer(),
  concurrency: Type.Integer(),
  dryRun: Type.Optional(Type.Literal(true)),
  failFast: Type.Optional(Type.Literal(true)),
  interrupted: Type.Optional(Type.Literal(true)),
  results: Type.Array(result),
});
