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
  batch: {
    summary: "Run many operations from a manifest, spread over your providers",
    input: {
      type: "object",
      required: ["manifest"],
      properties: {
        manifest: { type: "string", description: "The manifest's file, or - for standard input", pattern: "\\S" },
        concurrency: { type: "integer", description: "How many operations run at once", minimum: 1, maximum: 32, default: 4 },
        failFast: { type: "boolean", description: "Start nothing more after the first failure" },
        dryRun: { type: "boolean", description: "Check everything and show who would serve it, but send nothing" },
      },
      additionalProperties: false,
    },
    output: {
      type: "object",
      required: ["schemaVersion", "total", "ok", "failed", "durationMs", "concurrency", "results"],
      properties: {
        schemaVersion: { type: "number", const: 1 },
        total: { type: "integer" },
        ok: { type: "integer" },
        failed: { type: "integer" },
        durationMs: { type: "integer" },
        concurrency: { type: "integer" },
        dryRun: { type: "boolean", const: true },
        failFast: { type: "boolean", const: true },
        interrupted: { type: "boolean", const: true },
        results: {
          type: "array",
          items: {
            type: "object",
            required: ["name", "command", "ok", "exitCode", "durationMs"],
            properties: {
              name: { type: "string" },
              command: { type: "string" },
              ok: { type: "boolean" },
              exitCode: { type: "integer" },
              resolvedProvider: { type: "string" },
              servedBy: { type: "string" },
              reason: { type: "string" },
              stdout: { type: "string" },
              stderr: { type: "string" },
              durationMs: { type: "integer" },
              output: { type: "string" },
              outputWriteError: { type: "string" },
            },
            additionalProperties: false,
            title: "BatchResult",
          },
        },
      },
      additionalProperties: false,
      title: "BatchSummary",
    },
  },
  quota: {
    summary: "Show what is left of each provider's plan or credit",
    input: {
      type: "object",
      properties: { allProviders: { type: "boolean", description: "Report every provider that is set up, even if one is named" } },
      additionalProperties: false,
    },
    output: {
      type: "object",
      required: ["schemaVersion", "effectiveProvider", "providers"],
      properties: {
        schemaVersion: { type: "number", const: 1 },
        effectiveProvider: { type: "string" },
        providers: {
          type: "array",
          items: {
            anyOf: [
              {
                type: "object",
                required: ["provider", "status", "categories", "quotaSource"],
                properties: {
                  provider: { type: "string" },
                  status: { type: "string", const: "ok" },
                  plan: { type: "string" },
                  categories: {
                    type: "array",
                    items: {
                      type: "object",
                      required: ["name", "unit", "current"],
                      properties: {
                        name: { type: "string" },
                        unit: { enum: ["requests", "tokens", "credits", "usd"] },
                        current: {
                          type: "object",
                          properties: {
                            remainingPercent: { type: "number" },
                            used: { type: "number" },
                            limit: { type: "number" },
                            remaining: { type: "number" },
                            durationSeconds: { type: "number" },
                            resetsAt: { type: "string" },
                          },
                          additionalProperties: false,
                          title: "QuotaWindow",
                        },
                        weekly: {
                          type: "object",
                          properties: {
                            remainingPercent: { type: "number" },
                            used: { type: "number" },
                            limit: { type: "number" },
                            remaining: { type: "number" },
                            durationSeconds: { type: "number" },
                            resetsAt: { type: "string" },
                          },
                          additionalProperties: false,
                          title: "QuotaWindow",
                        },
                      },
                      additionalProperties: false,
                    },
                  },
                  warnings: { type: "array", items: { type: "string" } },
                  quotaSource: {
                    type: "object",
                    required: ["source", "observedAt", "authoritative"],
                    properties: { source: { enum: ["live", "snapshot"] }, observedAt: { type: "number" }, authoritative: { type: "boolean" } },
                    additionalProperties: false,
                  },
                },
                additionalProperties: false,
                title: "QuotaFigures",
              },
              {
                type: "object",
                required: ["provider", "status", "error"],
                properties: {
                  provider: { type: "string" },
                  status: { type: "string", const: "error" },
                  error: {
                    type: "object",
                    required: ["code", "message"],
                    properties: { code: { type: "string" }, message: { type: "string" }, help: { type: "string" } },
                    additionalProperties: false,
                    title: "ReportedError",
                  },
                },
                additionalProperties: false,
              },
              {
                type: "object",
                required: ["provider", "status", "reason"],
                properties: {
                  provider: { type: "string" },
                  status: { type: "string", const: "none" },
                  reason: { enum: ["no-capability", "needs-billed-request"] },
                },
                additionalProperties: false,
              },
            ],
            title: "QuotaRow",
          },
        },
      },
      additionalProperties: false,
      title: "QuotaReport",
    },
  },
  doctor: {
    summary: "Check the keys, and show what works and how to fix what does not",
    input: {
      type: "object",
      properties: { noTools: { type: "boolean", description: "Check no keys, and send nothing" } },
      additionalProperties: false,
    },
    output: {
      type: "object",
      required: ["schemaVersion", "effectiveProvider", "capabilityMatrix", "node", "providers", "cache"],
      properties: {
        schemaVersion: { type: "number", const: 2 },
        effectiveProvider: { type: "string" },
        capabilityMatrix: {
          type: "array",
          items: {
            type: "object",
            required: ["capability", "providers", "usable"],
            properties: {
              capability: { type: "string" },
              providers: { type: "array", items: { type: "string" } },
              usable: { type: "array", items: { type: "string" } },
            },
            additionalProperties: false,
          },
        },
        routing: {},
        node: {
          type: "object",
          required: ["version", "visionMcpCompatible"],
          properties: { version: { type: "string" }, visionMcpCompatible: { type: "boolean" } },
          additionalProperties: false,
        },
        providers: {
          type: "array",
          items: {
            type: "object",
            required: ["provider", "configured", "capabilities", "status", "quota"],
            properties: {
              provider: { type: "string" },
              configured: { type: "boolean" },
              capabilities: { type: "array", items: { type: "string" } },
              pending: { type: "array", items: { type: "string" } },
              status: { enum: ["ok", "error", "skipped"] },
              reason: { enum: ["not-configured", "tools-disabled"] },
              error: {
                type: "object",
                required: ["code", "message"],
                properties: { code: { type: "string" }, message: { type: "string" }, help: { type: "string" } },
                additionalProperties: false,
                title: "ReportedError",
              },
              quota: {
                type: "object",
                required: ["source", "authoritative"],
                properties: { source: { enum: ["snapshot", "none"] }, observedAt: { type: "number" }, authoritative: { type: "boolean" } },
                additionalProperties: false,
              },
              verification: {},
              cooldown: {
                type: "object",
                required: ["until", "code"],
                properties: { until: { type: "number" }, code: { type: "string" } },
                additionalProperties: false,
              },
            },
            additionalProperties: false,
            title: "DoctorRow",
          },
        },
        cache: { type: "object", required: ["summary"], properties: { summary: { type: "string" } }, additionalProperties: false },
        problem: {
          type: "object",
          required: ["code", "message"],
          properties: { code: { type: "string" }, message: { type: "string" }, help: { type: "string" } },
          additionalProperties: false,
          title: "ReportedError",
        },
      },
      additionalProperties: false,
      title: "DoctorReport",
    },
  },
  usage: {
    summary: "Count the calls made to each provider",
    input: {
      type: "object",
      properties: { days: { type: "integer", description: "How many days to count", minimum: 1, maximum: 100000, default: 7 } },
      additionalProperties: false,
    },
    output: {
      type: "object",
      required: ["schemaVersion", "windowDays", "generatedAt", "unitNote", "providers"],
      properties: {
        schemaVersion: { type: "number", const: 1 },
        windowDays: { type: "integer" },
        generatedAt: { type: "number" },
        unitNote: { type: "string" },
        providers: {
          type: "array",
          items: {
            type: "object",
            required: ["provider", "totals", "capabilities"],
            properties: {
              provider: { type: "string" },
              totals: {
                type: "object",
                required: ["attempts", "firstTries", "exactUnits", "estimateUnits", "unknownCount"],
                properties: {
                  attempts: { type: "number" },
                  firstTries: { type: "number" },
                  exactUnits: { type: "number" },
                  estimateUnits: { type: "number" },
                  unknownCount: { type: "number" },
                },
                additionalProperties: false,
                title: "UsageCounters",
              },
              capabilities: {
                type: "array",
                items: {
                  type: "object",
                  required: ["capabilityId", "counters"],
                  properties: {
                    capabilityId: { type: "string" },
                    counters: {
                      type: "object",
                      required: ["attempts", "firstTries", "exactUnits", "estimateUnits", "unknownCount"],
                      properties: {
                        attempts: { type: "number" },
                        firstTries: { type: "number" },
                        exactUnits: { type: "number" },
                        estimateUnits: { type: "number" },
                        unknownCount: { type: "number" },
                      },
                      additionalProperties: false,
                      title: "UsageCounters",
                    },
                  },
                  additionalProperties: false,
                },
              },
            },
            additionalProperties: false,
          },
        },
      },
      additionalProperties: false,
      title: "UsageReport",
    },
  },
  "cache stats": {
    summary: "Count the entries and their size",
    input: { type: "object", properties: {}, additionalProperties: false },
    output: {
      type: "object",
      required: ["dir", "enabled", "ttlMs", "sizeCapBytes", "responseCache", "toolCache"],
      properties: {
        dir: { type: "string" },
        enabled: { type: "boolean" },
        ttlMs: { type: "number" },
        sizeCapBytes: { type: "integer" },
        responseCache: {
          type: "object",
          required: ["entries", "totalBytes", "live", "expired", "byProvider", "byCapability"],
          properties: {
            entries: { type: "integer" },
            totalBytes: { type: "integer" },
            live: { type: "integer" },
            expired: { type: "integer" },
            byProvider: {
              type: "object",
              properties: {},
              additionalProperties: {
                type: "object",
                required: ["entries", "totalBytes", "live", "expired"],
                properties: {
                  entries: { type: "integer" },
                  totalBytes: { type: "integer" },
                  live: { type: "integer" },
                  expired: { type: "integer" },
                },
                additionalProperties: false,
                title: "CacheTally",
              },
            },
            byCapability: {
              type: "object",
              properties: {},
              additionalProperties: {
                type: "object",
                required: ["entries", "totalBytes", "live", "expired"],
                properties: {
                  entries: { type: "integer" },
                  totalBytes: { type: "integer" },
                  live: { type: "integer" },
                  expired: { type: "integer" },
                },
                additionalProperties: false,
                title: "CacheTally",
              },
            },
          },
          additionalProperties: false,
        },
        toolCache: {
          type: "object",
          required: ["entries", "totalBytes", "live", "expired"],
          properties: {
            entries: { type: "integer" },
            totalBytes: { type: "integer" },
            live: { type: "integer" },
            expired: { type: "integer" },
          },
          additionalProperties: false,
          title: "CacheTally",
        },
      },
      additionalProperties: false,
    },
  },
  "cache clear": {
    summary: "Delete every entry",
    input: { type: "object", properties: {}, additionalProperties: false },
    output: {
      type: "object",
      required: ["responsesCleared", "toolsCleared", "bytesFreed"],
      properties: { responsesCleared: { type: "integer" }, toolsCleared: { type: "integer" }, bytesFreed: { type: "integer" } },
      additionalProperties: false,
    },
  },
  "cache prune": {
    summary: "Delete the old entries",
    input: {
      type: "object",
      properties: {
        olderThan: {
          type: "string",
          description: "The age from which to delete, such as 30m, 12h or 7d; by default the time to live",
          pattern: "^\\d+(\\.\\d+)?[smhdSMHD]?$",
          expects: "a number of seconds, or a number followed by s, m, h or d",
          placeholder: "AGE",
        },
        capability: {
          type: "string",
          description: "Only entries of this capability, such as search or reader",
          pattern: "\\S",
          placeholder: "ID",
        },
      },
      additionalProperties: false,
    },
    output: {
      type: "object",
      required: ["prunedResponses", "prunedTools", "bytesFreed"],
      properties: { prunedResponses: { type: "integer" }, prunedTools: { type: "integer" }, bytesFreed: { type: "integer" } },
      additionalProperties: false,
    },
  },
  "config get": {
    summary: "Show all settings or one, with keys masked",
    input: {
      type: "object",
      properties: {
        key: {
          type: "string",
          description: "providers.ID, fallbackEnabled, fanout, keyless, routing or routing.CAPABILITY",
          pattern: "\\S",
        },
      },
      additionalProperties: false,
    },
    output: {},
  },
  "config set": {
    summary: "Change a setting",
    input: {
      type: "object",
      required: ["key", "value"],
      properties: {
        key: { type: "string", description: "fallbackEnabled, fanout, keyless or routing.CAPABILITY", pattern: "\\S" },
        value: {
          type: "string",
          description: "true or false; for keyless also auto; for routing a comma list of providers",
          pattern: "\\S",
        },
      },
      additionalProperties: false,
    },
    output: {
      type: "object",
      required: ["path", "value"],
      properties: { path: { type: "string" }, value: {} },
      additionalProperties: false,
    },
  },
  "config unset": {
    summary: "Return a setting to its default",
    input: {
      type: "object",
      required: ["key"],
      properties: {
        key: {
          type: "string",
          description: "fallbackEnabled, fanout, keyless, routing or routing.CAPABILITY",
          pattern: "\\S",
        },
      },
      additionalProperties: false,
    },
    output: { type: "object", required: ["path"], properties: { path: { type: "string" } }, additionalProperties: false },
  },
  init: {
    summary: "Set up providers and their keys, by answering questions",
    input: { type: "object", properties: {}, additionalProperties: false },
    output: {},
  },
};
