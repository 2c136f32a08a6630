import Type from "typebox";
import { type CommandSpec, choice, integer, maxChars, noCache, notesFields, requiredText, text } from "../command.js";
import { detach, dryRun, jobHandle, plan, researchResult } from "../jobs.js";

export default {
  order: 50,
  forAgents: true,
  summary: "Buy a cited report on a question; takes minutes",
  about: "If it is interrupted or times out, run the same command again: it attaches to the job and pays nothing more.",
  examples: [
    'research "How do Postgres and MySQL differ on replication?" --dry-run',
    'research "How do Postgres and MySQL differ on replication?" --model mini',
  ],
  capability: "research",
  operands: ["<query...>"],
  handlesInterrupt: true,
  input: {
    query: requiredText("The question"),
    model: choice(["mini", "auto", "pro"], "How much effort to buy", { default: "auto" }),
    outputLength: choice(["short", "standard", "long"], "The report's length", { default: "standard" }),
    citationFormat: choice(["numbered", "mla", "apa", "chicago"], "The style of citations", { default: "numbered" }),
    domain: text("Draw on this site", { placeholder: "HOST" }),
    maxChars,
    timeout: integer("How long to wait; the default suits the model", { minimum: 1, placeholder: "SECONDS" }),
    ...notesFields,
    contextMode: choice(
      ["organize", "bias", "both"],
      "organize orders the report by the notes' headings; bias adds their terms to the query",
      { default: "organize", local: true },
    ),
    detach,
    dryRun,
    noCache,
  },
  output: Type.Union([researchResult, jobHandle, plan]),
} satisfies CommandSpec;
