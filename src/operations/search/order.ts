import { failure } from "../../core/errors.js";
import type { RawHit, SearchRequest } from "../../core/tasks.js";
import { oneLine } from "../../core/text.js";
import type { Order } from "../../engine/supply.js";

export interface Hit {
  title: string;
  url: string;
  summary: string;
  source?: string;
  date?: string;
  occurrences?: number;
  mergedFrom?: string[];
}

const TOPIC_WORDS = { general: "", news: "latest news", finance: "financial" };
const NEWS_MAX_AGE_MS = 3_600_000;

function withTopicWords(query: string, topic: SearchRequest["topic"] = "general"): string {
  const words = TOPIC_WORDS[topic];
  const lastWord = query.toLowerCase().split(/\s/).at(-1);
  return !words || lastWord === topic || lastWord === words.split(" ").at(-1) ? query : `${query} ${words}`;
}

async function cleanHits(rows: RawHit[], { contentSize }: SearchRequest): Promise<Hit[]> {
  const { plainSnippet } = await import("../../core/snippet.js");
  const hits: Hit[] = [];
  for (const { url, title, summary, source, date } of rows) {
    if (!url?.trim()) continue;
    const text = await plainSnippet(summary ?? "");
    hits.push({
      title: oneLine(await plainSnippet(title ?? "")) || url.trim(),
      url: url.trim().replace(/[\t\n\r]/g, ""),
      // Whole passages keep their lines.
      summary: contentSize === "high" ? text : oneLine(text),
      ...(source && { source: oneLine(source) }),
      ...(date && { date: oneLine(date) }),
    });
  }
  if (hits.length > 0 || rows.length === 0) return hits;
  throw failure("malformed", "The provider sent a malformed reply: none of its results has a URL");
}

export const searchOrder = (request: SearchRequest, noCache?: boolean): Order<"search", Hit[]> => ({
  capability: "search",
  task: "search",
  kind: "search",
  request,
  noCache,
  maxAgeMs: request.topic === "news" || request.recency === "oneDay" ? NEWS_MAX_AGE_MS : undefined,
  prepare: ({ wire, local }) => ({ ...wire, query: withTopicWords(wire.query, local.topic) }),
  accept: cleanHits,
  whenEmpty: [],
  isEmpty: (hits) => hits.length === 0,
});
