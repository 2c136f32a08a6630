import Type from "typebox";
import { type CommandSpec, shape, text } from "../command.js";

const count = Type.Integer();
const counts = { entries: count, totalBytes: count, live: count, expired: count };
const tally = shape(counts, "CacheTally");
const tallies = Type.Object({}, { additionalProperties: tally });

export default {
  order: 120,
  summary: "Inspect or empty the cache",
  subcommands: {
    stats: {
      summary: "Count the entries and their size",
      examples: ["cache stats"],
      input: {},
      output: shape({
        dir: Type.String(),
        enabled: Type.Boolean(),
        ttlMs: Type.Number(),
        sizeCapBytes: count,
        responseCache: shape({ ...counts, byProvider: tallies, byCapability: tallies }),
        toolCache: tally,
      }),
    },
    clear: {
      summary: "Delete every entry",
      about: "Pending jobs, settings and the ledger stay.",
      input: {},
      output: shape({ responsesCleared: count, toolsCleared: count, bytesFreed: count }),
    },
    prune: {
      summary: "Delete the old entries",
      about: "--provider narrows it to one provider's entries.",
      examples: ["cache prune --older-than 7d --capability reader"],
      input: {
        olderThan: Type.Optional(
          Type.String({
            description: "The age from which to delete, such as 30m, 12h or 7d; by default the time to live",
            pattern: "^\\d+(\\.\\d+)?[smhdSMHD]?$",
            expects: "a number of seconds, or a number followed by s, m, h or d",
            placeholder: "AGE",
          }),
        ),
        capability: text("Only entries of this capability, such as search or reader", { placeholder: "ID" }),
      },
      output: shape({ prunedResponses: count, prunedTools: count, bytesFreed: count }),
    },
  },
} satisfies CommandSpec;
