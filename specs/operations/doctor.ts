import Type from "typebox";
import { type CommandSpec, flag, shape } from "../command.js";
import { reportedError } from "../report.js";

const names = Type.Array(Type.String());

const row = shape(
  {
    provider: Type.String(),
    configured: Type.Boolean(),
    capabilities: names,
    pending: Type.Optional(names),
    status: Type.Enum(["ok", "error", "skipped"]),
    reason: Type.Optional(Type.Enum(["not-configured", "tools-disabled"])),
    error: Type.Optional(reportedError),
    quota: shape({
      source: Type.Enum(["snapshot", "none"]),
      observedAt: Type.Optional(Type.Number()),
      authoritative: Type.Boolean(),
    }),
    verification: Type.Optional(Type.Unknown()),
    cooldown: Type.Optional(shape({ until: Type.Number(), code: Type.String() })),
  },
  "DoctorRow",
);

export default {
  order: 100,
  summary: "Check the keys, and show what works and how to fix what does not",
  about: "Each key is checked with a call that its provider does not bill. With no keys nothing is sent.",
  examples: ["doctor", "doctor --no-tools"],
  input: { noTools: flag("Check no keys, and send nothing") },
  output: shape(
    {
      schemaVersion: Type.Literal(2),
      effectiveProvider: Type.String(),
      // `providers` offer the capability; `usable` can serve it now, in the order they would be tried.
      capabilityMatrix: Type.Array(shape({ capability: Type.String(), providers: names, usable: names })),
      routing: Type.Optional(Type.Unknown()),
      node: shape({ version: Type.String(), visionMcpCompatible: Type.Boolean() }),
      providers: Type.Array(row),
      cache: shape({ summary: Type.String() }),
      problem: Type.Optional(reportedError),
    },
    "DoctorReport",
  ),
} satisfies CommandSpec;
