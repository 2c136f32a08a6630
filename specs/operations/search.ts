import Type from "typebox";
import {
  type CommandSpec,
  flag,
  integer,
  list,
  noCache,
  notesFields,
  requiredText,
  searchFilters,
  shape,
} from "../command.js";

// Every field is optional because `fields` can leave any of them out.
const result = Type.Partial(
  Type.Object({
    rank: Type.Integer({ minimum: 1 }),
    title: Type.String(),
    url: Type.String(),
    summary: Type.String(),
    source: Type.String(),
    date: Type.String(),
    occurrences: Type.Integer({ minimum: 1 }),
    mergedFrom: Type.Array(Type.String()),
  }),
  { title: "SearchResult", additionalProperties: false },
);

const context = shape({
  source: Type.Enum(["file", "stdin"]),
  path: Type.Optional(Type.String()),
  sha256: Type.String(),
  derived: shape({
    headings: Type.Integer(),
    questions: Type.Integer(),
    terms: Type.Integer(),
    subQueries: Type.Integer(),
  }),
});

export default {
  order: 10,
  forAgents: true,
  summary: "Search the web",
  about: "With no provider set up, the vendors' own free tiers answer.",
  examples: [
    "search rust async runtime --count 5",
    'search "node release notes" --domain nodejs.org --recency oneMonth',
    'search --merge "tokio tutorial|async-std tutorial"',
  ],
  capability: "search",
  operands: ["<query...>"],
  input: {
    query: requiredText("What to search for"),
    count: integer("How many results to return"),
    ...searchFilters,
    maxSummary: integer("Cut each summary to this many characters; 0 for no limit"),
    fields: list("Keep only these fields of each result in JSON"),
    merge: flag("Split the query at each | and merge the results; each part is billed"),
    ...notesFields,
    noCache,
  },
  output: Type.Union([Type.Array(result), shape({ context, results: Type.Array(result) }, "SearchWithContext")]),
} satisfies CommandSpec;
