import Type from "typebox";
import { type CommandSpec, envelope, flag, shape } from "../command.js";
import { reportedError } from "../report.js";

const figure = Type.Optional(Type.Number());
const window = shape(
  {
    remainingPercent: figure,
    used: figure,
    limit: figure,
    remaining: figure,
    durationSeconds: figure,
    resetsAt: Type.Optional(Type.String()),
  },
  "QuotaWindow",
);

const figures = shape(
  {
    provider: Type.String(),
    status: Type.Literal("ok"),
    plan: Type.Optional(Type.String()),
    categories: Type.Array(
      shape({
        name: Type.String(),
        unit: Type.Enum(["requests", "tokens", "credits", "usd"]),
        current: window,
        weekly: Type.Optional(window),
      }),
    ),
    warnings: Type.Optional(Type.Array(Type.String())),
    quotaSource: shape({
      source: Type.Enum(["live", "snapshot"]),
      observedAt: Type.Number(),
      authoritative: Type.Boolean(),
    }),
  },
  "QuotaFigures",
);

const row = Type.Union(
  [
    figures,
    shape({ provider: Type.String(), status: Type.Literal("error"), error: reportedError }),
    shape({
      provider: Type.String(),
      status: Type.Literal("none"),
      reason: Type.Enum(["no-capability", "needs-billed-request"]),
    }),
  ],
  { title: "QuotaRow" },
);

export default {
  order: 90,
  summary: "Show what is left of each provider's plan or credit",
  about:
    "Only free endpoints are asked. A provider that has none shows the figures that came with its last search; naming it with --provider spends one request on new ones.",
  examples: ["quota"],
  capability: "quota",
  input: { allProviders: flag("Report every provider that is set up, even if one is named") },
  output: envelope("QuotaReport", { effectiveProvider: Type.String(), providers: Type.Array(row) }),
} satisfies CommandSpec;
