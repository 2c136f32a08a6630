// Generated from specs/ by `npm run generate`. Do not edit.
import type { CommandEntry, Flag } from "../src/core/contract.js";
import type { CommandName } from "./types.js";

export { checkGlobals } from "./globals.checks.js";

export const GLOBAL_FLAGS: Record<string, Flag> = {
  provider: { field: "provider", kind: "string" },
  "no-fallback": { field: "noFallback", kind: "boolean" },
  hedge: { field: "hedge", kind: "number" },
  "allow-private": { field: "allowPrivate", kind: "boolean" },
  "output-format": { field: "outputFormat", kind: "string" },
  "pretty-output": { field: "prettyOutput", kind: "boolean" },
  raw: { field: "raw", kind: "boolean" },
  verbose: { field: "verbose", kind: "boolean" },
  help: { field: "help", kind: "boolean" },
  version: { field: "version", kind: "boolean" },
};

export const COMMANDS: Record<CommandName, CommandEntry> = {
  search: { forAgents: true, load: () => import("./commands/search.js") },
  read: { forAgents: true, load: () => import("./commands/read.js") },
  gather: { forAgents: true, load: () => import("./commands/gather.js") },
  crawl: { forAgents: true, load: () => import("./commands/crawl.js") },
  map: { forAgents: true, load: () => import("./commands/map.js") },
  research: { forAgents: true, load: () => import("./commands/research.js") },
  jobs: { subcommands: ["list", "resume", "cancel"], forAgents: true, load: () => import("./commands/jobs.js") },
  repo: { subcommands: ["search", "read", "tree", "brief"], forAgents: true, load: () => import("./commands/repo.js") },
  vision: {
    subcommands: ["analyze", "ui-to-code", "extract-text", "diagnose-error", "diagram", "chart", "diff", "video", "batch"],
    forAgents: true,
    load: () => import("./commands/vision.js"),
  },
  batch: { load: () => import("./commands/batch.js") },
  mcp: { load: () => import("./commands/mcp.js") },
  quota: { load: () => import("./commands/quota.js") },
  doctor: { load: () => import("./commands/doctor.js") },
  usage: { load: () => import("./commands/usage.js") },
  cache: { subcommands: ["stats", "clear", "prune"], load: () => import("./commands/cache.js") },
  config: { subcommands: ["get", "set", "unset"], load: () => import("./commands/config.js") },
  init: { load: () => import("./commands/init.js") },
  tools: { load: () => import("./commands/tools.js") },
  tool: { load: () => import("./commands/tool.js") },
  call: { load: () => import("./commands/call.js") },
  code: { subcommands: ["run", "eval", "interfaces", "prompt"], load: () => import("./commands/code.js") },
  schema: { load: () => import("./commands/schema.js") },
  completions: { load: () => import("./commands/completions.js") },
};

export const PLAIN_TEXT: string[] = ["init", "completions"];
