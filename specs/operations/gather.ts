import Type from "typebox";
import { type CommandSpec, envelope, integer, noCache, requiredText, searchFilters, shape } from "../command.js";

const source = shape({ id: Type.Integer(), title: Type.String(), url: Type.String(), provider: Type.String() });

const passage = shape({
  source: Type.Integer({ description: "The id of its source" }),
  text: Type.String(),
  offset: Type.Integer({ description: "Where the text starts in the content that `read` gives" }),
  heading: Type.Optional(Type.String()),
});

export default {
  order: 25,
  forAgents: true,
  summary: "Search, read the top pages and return the passages that answer a question",
  about:
    "Pages are read on this machine first, and by a hosted reader only if that fails; --provider chooses who searches. " +
    "Passages are verbatim: no language model is called.",
  examples: [
    "gather how does node resolve package exports",
    'gather "sqlite wal checkpoint" --pages 3 --max-tokens 1500',
  ],
  capability: "search",
  operands: ["<query...>"],
  input: {
    query: requiredText("The question"),
    pages: integer("How many of the top results to read", { minimum: 1, maximum: 20, default: 5 }),
    maxTokens: integer("About how many tokens of passages to return at most", { minimum: 1, default: 4000 }),
    ...searchFilters,
    noCache,
  },
  output: envelope("Gathered", {
    query: Type.String(),
    sources: Type.Array(source),
    passages: Type.Array(passage),
    skipped: Type.Array(shape({ url: Type.String(), code: Type.String() })),
  }),
} satisfies CommandSpec;
