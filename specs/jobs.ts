// What `crawl`, `map`, `research` and `jobs` have in common.
import Type from "typebox";
import { envelope, flag, integer, shape, text } from "./command.js";

export const siteFields = {
  depth: integer("How many links to follow from the start page", { minimum: 1, maximum: 5, default: 1 }),
  breadth: integer("How many links to follow from each page", { minimum: 1, maximum: 500, default: 20 }),
  limit: integer("The most pages to return", { minimum: 1, default: 50 }),
  selectPaths: text("Only paths that match one of these comma-separated regexes", {
    placeholder: "REGEXES",
    repeated: true,
  }),
  excludePaths: text("No path that matches one of these", { placeholder: "REGEXES", repeated: true }),
  instructions: text("Which pages to look for, in words; hosted providers only"),
};

export const detach = flag("Start the job and return its id at once");
export const dryRun = flag("Show who would do it, and send nothing");

const command = Type.Enum(["crawl", "research"]);

export const job = shape(
  {
    id: Type.String(),
    provider: Type.Union([Type.String(), Type.Null()]),
    command,
    status: Type.Enum(["starting", "pending", "completed", "unknown", "cancelled", "forgotten"]),
    createdAt: Type.String(),
    subject: Type.Optional(Type.String()),
  },
  "JobSummary",
);

export const jobHandle = envelope("JobHandle", { job });

export const plan = envelope("JobPlan", {
  dryRun: Type.Literal(true),
  command: Type.Enum(["crawl", "map", "research"]),
  provider: Type.String(),
  tier: Type.Optional(Type.String()),
  price: Type.Optional(Type.String()),
  resumable: Type.Boolean(),
  waitSeconds: Type.Optional(Type.Integer()),
  cached: Type.Boolean(),
  attachesTo: Type.Optional(Type.String()),
});

export const crawlResult = envelope("CrawlResult", {
  baseUrl: Type.String(),
  pages: Type.Array(
    shape({
      url: Type.String(),
      content: Type.String(),
      contentFormat: Type.Enum(["markdown", "text"]),
      truncated: Type.Optional(Type.Boolean()),
      originalContentLength: Type.Optional(Type.Integer()),
    }),
  ),
  totalPages: Type.Integer(),
  failed: Type.Optional(Type.Array(shape({ url: Type.String(), reason: Type.String() }))),
  partial: Type.Optional(Type.Literal(true)),
});

export const researchResult = envelope("ResearchResult", {
  query: Type.String(),
  model: Type.String(),
  sections: Type.Array(shape({ heading: Type.String(), body: Type.String() })),
  sources: Type.Array(shape({ title: Type.Optional(Type.String()), url: Type.Optional(Type.String()) })),
  reportTruncated: Type.Optional(Type.Literal(true)),
  originalReportLength: Type.Optional(Type.Integer()),
  context: Type.Optional(
    shape({
      source: Type.Enum(["file", "stdin"]),
      sha256: Type.String(),
      mode: Type.Enum(["organize", "bias", "both"]),
      derived: shape({ headings: Type.Integer(), questions: Type.Integer(), terms: Type.Integer() }),
      path: Type.Optional(Type.String()),
    }),
  ),
  report: Type.String(),
});
