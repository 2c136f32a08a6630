import type { CacheTally } from "../../../generated/types.js";
import { plural, size } from "../../core/text.js";
import { columns, duration } from "./format.js";
import type { TextForms } from "./view.js";

const row = (name: string, { entries, live, expired, totalBytes }: CacheTally): (string | number)[] => [
  name,
  entries,
  live,
  expired,
  size(totalBytes),
];

const rowsBy = (heading: string, tallies: Record<string, CacheTally>): (string | number)[][] =>
  Object.entries(tallies).map(([name, tally]) => row(`  ${heading} ${name}`, tally));

const removed = (verb: string, responses: number, tools: number, bytes: number): string =>
  `${verb} ${plural(responses, "response")} and ${plural(tools, "tool list")}, freeing ${size(bytes)}.`;

export default {
  "cache stats": ({ dir, enabled, ttlMs, sizeCapBytes, responseCache, toolCache }) =>
    [
      `Cache in ${dir}`,
      enabled ? `Enabled: entries live ${duration(ttlMs)}, up to ${size(sizeCapBytes)} in all.` : "Disabled.",
      "",
      ...columns([
        ["", "entries", "live", "expired", "size"],
        row("responses", responseCache),
        ...rowsBy("from", responseCache.byProvider),
        ...rowsBy("for", responseCache.byCapability),
        row("tool lists", toolCache),
      ]),
    ].join("\n"),
  "cache clear": ({ responsesCleared, toolsCleared, bytesFreed }) =>
    removed("Cleared", responsesCleared, toolsCleared, bytesFreed),
  "cache prune": ({ prunedResponses, prunedTools, bytesFreed }) =>
    removed("Pruned", prunedResponses, prunedTools, bytesFreed),
} satisfies TextForms;
