// Generated from specs/ by `npm run generate`. Do not edit.
import type { Tool } from "@modelcontextprotocol/server";
import type { CommandName } from "./types.js";

export const TOOLS: { command: CommandName; tool: Tool }[] = [
  {
    command: "search",
    tool: {
      name: "search",
      description: "Search the web: titles, URLs and snippets.",
      inputSchema: {
        type: "object",
        properties: {
          query: { type: "string" },
          count: { type: "integer" },
          topic: { type: "string", enum: ["general", "news", "finance"] },
          type: { type: "string", enum: ["video"] },
          domain: { type: "string" },
          recency: { type: "string", enum: ["oneDay", "oneWeek", "oneMonth", "oneYear", "noLimit"] },
          contentSize: { type: "string", enum: ["medium", "high"] },
          location: { type: "string", enum: ["cn", "us"] },
          maxSummary: { type: "integer" },
          merge: { type: "boolean", description: "split query at |" },
          noCache: { type: "boolean" },
          maxTokens: { type: "integer" },
          offset: { type: "integer" },
        },
        required: ["query"],
      },
      annotations: { readOnlyHint: true },
    },
  },
  {
    command: "read",
    tool: {
      name: "read",
      description: "Read a web page or PDF as Markdown. For a long one use focus, or outline then section. Every tool cuts a result at maxTokens (default 6000) and gives the offset of the rest.",
      inputSchema: {
        type: "object",
        properties: {
          url: { type: "string" },
          focus: { type: "string", description: "return only passages that answer this" },
          outline: { type: "boolean" },
          section: { type: "string", description: "slug from outline" },
          extract: { type: "string", enum: ["code", "links", "tables", "headings"] },
          format: { type: "string", enum: ["markdown", "text"] },
          noImages: { type: "boolean" },
          withLinks: { type: "boolean" },
          timeout: { type: "integer" },
          noCache: { type: "boolean" },
          maxTokens: { type: "integer" },
          offset: { type: "integer" },
        },
        required: ["url"],
      },
      annotations: { readOnlyHint: true },
    },
  },
  {
    command: "gather",
    tool: {
      name: "gather",
      description: "Search, read the top pages and return the passages that answer a question. Best first step for facts.",
      inputSchema: {
        type: "object",
        properties: {
          query: { type: "string" },
          pages: { type: "integer", maximum: 20 },
          topic: { type: "string", enum: ["general", "news", "finance"] },
          type: { type: "string", enum: ["video"] },
          domain: { type: "string" },
          recency: { type: "string", enum: ["oneDay", "oneWeek", "oneMonth", "oneYear", "noLimit"] },
          contentSize: { type: "string", enum: ["medium", "high"] },
          location: { type: "string", enum: ["cn", "us"] },
          noCache: { type: "boolean" },
          maxTokens: { type: "integer" },
          offset: { type: "integer" },
        },
        required: ["query"],
      },
      annotations: { readOnlyHint: true },
    },
  },
  {
    command: "repo",
    tool: {
      name: "repo",
      description: "Explore a GitHub repository; brief gives an overview. Subcommands: search(query,language?) read(path?) tree(path?,depth?) brief(focus?,path?,depth?)",
      inputSchema: {
        type: "object",
        properties: {
          subcommand: { type: "string", enum: ["search", "read", "tree", "brief"] },
          repository: { type: "string", description: "owner/name or URL" },
          query: { type: "string" },
          language: { type: "string", enum: ["en", "zh"] },
          ref: { type: "string" },
          noCache: { type: "boolean" },
          path: { type: "string" },
          depth: { type: "integer" },
          focus: { type: "string", description: "any of structure,readme,manifest,files" },
          maxTokens: { type: "integer" },
          offset: { type: "integer" },
        },
        required: ["subcommand", "repository"],
      },
      annotations: { readOnlyHint: true },
    },
  },
  {
    command: "vision",
    tool: {
      name: "vision",
      description: "Ask about an image or video, given as a file path or URL. Subcommands: analyze(source) ui-to-code(source,output?) extract-text(source,language?) diagnose-error(source,context?) diagram(source,type?) chart(source,focus?) diff(expected,actual) video(source)",
      inputSchema: {
        type: "object",
        properties: {
          subcommand: {
            type: "string",
            enum: ["analyze", "ui-to-code", "extract-text", "diagnose-error", "diagram", "chart", "diff", "video"],
          },
          source: { type: "string" },
          prompt: { type: "string" },
          output: { type: "string", enum: ["code", "prompt", "spec", "description"] },
          language: { type: "string" },
          context: { type: "string" },
          type: { type: "string" },
          focus: { type: "string" },
          expected: { type: "string" },
          actual: { type: "string" },
          maxTokens: { type: "integer" },
          offset: { type: "integer" },
        },
        required: ["subcommand"],
      },
      annotations: { readOnlyHint: true },
    },
  },
];
