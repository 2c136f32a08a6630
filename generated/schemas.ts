// Generated from specs/ by `npm run generate`. Do not edit.
import type { JsonSchema } from "../src/core/contract.js";
import type { OperationName } from "./types.js";

export const GLOBALS_SCHEMA: JsonSchema = {
  type: "object",
  properties: {
    provider: {
      type: "string",
      description: "Use this provider first; for search also a comma list, or all",
      pattern: "\\S",
      placeholder: "ID",
    },
    noFallback: { type: "boolean", description: "Try only the selected provider" },
    hedge: {
      type: "integer",
      description: "Search and read: also start the next provider after this long; both are billed",
      minimum: 0,
      placeholder: "MS",
    },
    allowPrivate: { type: "boolean", description: "Let the local reader reach any private address" },
    outputFormat: {
      enum: ["data", "json", "pretty", "compact", "markdown", "refs", "tty"],
      type: "string",
      description: "Also -O. The default is tty on a terminal, else data",
    },
    prettyOutput: { type: "boolean", description: "The same as -O tty" },
    raw: { type: "boolean", description: "The same as -O data" },
    verbose: { type: "boolean", description: "Trace every attempt on stderr" },
    help: { type: "boolean", description: "Also -h. Show help for a command" },
    version: { type: "boolean", description: "Also -v. Show the version" },
  },
  additionalProperties: false,
};

export const SCHEMAS: Record<OperationName, { summary: string; input: JsonSchema; output: JsonSchema }> = {
  search: {
    summary: "Search the web",
    input: {
      type: "object",
      required: ["query"],
      properties: {
        query: { type: "string", description: "What to search for", pattern: "\\S" },
        count: { type: "integer", description: "How many results to return", minimum: 0 },
        topic: {
          enum: ["general", "news", "finance"],
          type: "string",
          description: "What kind of pages to look for",
          default: "general",
        },
        type: { enum: ["video"], type: "string", description: "Look for videos" },
        domain: { type: "string", description: "Only results from this site", pattern: "\\S", placeholder: "HOST" },
        recency: {
          enum: ["oneDay", "oneWeek", "oneMonth", "oneYear", "noLimit"],
          type: "string",
          description: "Only results this recent",
          default: "noLimit",
        },
        contentSize: {
          enum: ["medium", "high"],
          type: "string",
          description: "How much text each result carries; high can cost more",
          default: "medium",
        },
        location: { enum: ["cn", "us"], type: "string", description: "Prefer results for this region" },
        maxSummary: { type: "integer", description: "Cut each summary to this many characters; 0 for no limit", minimum: 0 },
        fields: { type: "array", items: { type: "string" }, description: "Keep only these fields of each result in JSON" },
        merge: { type: "boolean", description: "Split the query at each | and merge the results; each part is billed" },
        context: {
          type: "string",
          description: "A file of notes whose headings and questions steer the request",
          pattern: "\\S",
          placeholder: "PATH",
          local: true,
        },
        contextStdin: { type: "boolean", description: "Read those notes from standard input", local: true },
        noCache: { type: "boolean", description: "Neither read nor write the cache" },
      },
      additionalProperties: false,
    },
    output: {
      anyOf: [
        {
          type: "array",
          items: {
            type: "object",
            properties: {
              rank: { type: "integer", minimum: 1 },
              title: { type: "string" },
              url: { type: "string" },
              summary: { type: "string" },
              source: { type: "string" },
              date: { type: "string" },
              occurrences: { type: "integer", minimum: 1 },
              mergedFrom: { type: "array", items: { type: "string" } },
            },
            title: "SearchResult",
            additionalProperties: false,
          },
        },
        {
          type: "object",
          required: ["context", "results"],
          properties: {
            context: {
              type: "object",
              required: ["source", "sha256", "derived"],
              properties: {
                source: { enum: ["file", "stdin"] },
                path: { type: "string" },
                sha256: { type: "string" },
                derived: {
                  type: "object",
                  required: ["headings", "questions", "terms", "subQueries"],
                  properties: {
                    headings: { type: "integer" },
                    questions: { type: "integer" },
                    terms: { type: "integer" },
                    subQueries: { type: "integer" },
                  },
                  additionalProperties: false,
                },
              },
              additionalProperties: false,
            },
            results: {
              type: "array",
              items: {
                type: "object",
                properties: {
                  rank: { type: "integer", minimum: 1 },
                  title: { type: "string" },
                  url: { type: "string" },
                  summary: { type: "string" },
                  source: { type: "string" },
                  date: { type: "string" },
                  occurrences: { type: "integer", minimum: 1 },
                  mergedFrom: { type: "array", items: { type: "string" } },
                },
                title: "SearchResult",
                additionalProperties: false,
              },
            },
          },
          additionalProperties: false,
          title: "SearchWithContext",
        },
      ],
    },
  },
  read: {
    summary: "Read a web page as Markdown",
    input: {
      type: "object",
      required: ["url"],
      properties: {
        url: { type: "string", description: "The page's http(s) address", pattern: "\\S" },
        format: { enum: ["markdown", "text"], type: "string", description: "The form of the content", default: "markdown" },
        noImages: { type: "boolean", description: "Leave images out" },
        withLinks: { type: "boolean", description: "List the page's links at the end" },
        withImagesSummary: { type: "boolean", description: "List the page's images at the end" },
        noGfm: { type: "boolean", description: "Use no GitHub extensions to Markdown, such as tables" },
        keepImgDataUrl: { type: "boolean", description: "Keep images that are embedded as data: URLs" },
        timeout: { type: "integer", description: "How long the page may take to load", minimum: 1, placeholder: "SECONDS" },
        maxChars: { type: "integer", description: "Cut the content to this many characters; 0 for no limit", minimum: 0 },
        fullEnvelope: { type: "boolean", description: "Has no effect" },
        noCache: { type: "boolean", description: "Neither read nor write the cache" },
      },
      additionalProperties: false,
    },
    output: {
      type: "object",
      required: ["schemaVersion", "url", "finalUrl", "title", "content", "contentFormat", "truncated", "originalContentLength"],
      properties: {
        schemaVersion: { type: "number", const: 1 },
        url: { type: "string" },
        finalUrl: { type: "string" },
        title: { anyOf: [{ type: "string" }, { type: "null" }] },
        content: { type: "string" },
        contentFormat: { enum: ["markdown", "text"] },
        truncated: { type: "boolean" },
        originalContentLength: { type: "integer" },
        metadata: {},
        external: {},
      },
      additionalProperties: false,
      title: "ReadContent",
    },
  },
};
