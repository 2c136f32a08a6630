import { getOrCreate } from "../../core/context.js";
import { invalid } from "../../core/errors.js";
import { quote } from "../../core/text.js";
import { urlIdentity } from "../../core/url-identity.js";
import type { Hit } from "./order.js";

/** The queries of `--merge`: split at each `|`, where `\|` is a literal bar. */
export function splitQueries(text: string): string[] {
  const parts = text.split(/(?<!\\)\|/).map((part) => part.replaceAll("\\|", "|").trim());
  const queries = [...new Set(parts.filter(Boolean))];
  if (queries.length === 0)
    throw invalid(`${quote(text)} holds no query`, 'Separate queries with bars: "first query|second query".');
  return queries;
}

/** One list from many: most sightings first, then best original rank, then first seen. */
export function mergeHits(lists: { hits: Hit[]; provider?: string }[]): Hit[] {
  const seen = new Map<string, { hit: Hit; occurrences: number; bestRank: number; from: Set<string> }>();
  for (const { hits, provider } of lists) {
    hits.forEach((hit, rank) => {
      const entry = getOrCreate(seen, urlIdentity(hit.url), () => ({
        hit,
        occurrences: 0,
        bestRank: rank,
        from: new Set<string>(),
      }));
      entry.occurrences++;
      entry.bestRank = Math.min(entry.bestRank, rank);
      if (provider) entry.from.add(provider);
    });
  }
  return [...seen.values()]
    .sort((a, b) => b.occurrences - a.occurrences || a.bestRank - b.bestRank)
    .map(({ hit, occurrences, from }) => ({ ...hit, occurrences, ...(from.size > 0 && { mergedFrom: [...from] }) }));
}
