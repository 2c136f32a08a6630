import Type from "typebox";
import { type CommandSpec, envelope, integer, shape } from "../command.js";

const count = Type.Number();
const counters = shape(
  { attempts: count, firstTries: count, exactUnits: count, estimateUnits: count, unknownCount: count },
  "UsageCounters",
);

export default {
  order: 110,
  summary: "Count the calls made to each provider",
  about: "Days are UTC and include today; the ledger keeps 90. --provider narrows the report to one provider.",
  examples: ["usage --days 30"],
  input: { days: integer("How many days to count", { minimum: 1, maximum: 100_000, default: 7 }) },
  output: envelope("UsageReport", {
    windowDays: Type.Integer(),
    generatedAt: Type.Number(),
    unitNote: Type.String(),
    providers: Type.Array(
      shape({
        provider: Type.String(),
        totals: counters,
        capabilities: Type.Array(shape({ capabilityId: Type.String(), counters })),
      }),
    ),
  }),
} satisfies CommandSpec;
