import type { Adapter } from "../../../generated/providers/parallel.js";
import { pageFailed } from "../../core/errors.js";
import { refusedWith } from "../../core/key-check.js";
import { refuseLong } from "../../core/provider-limits.js";
import { periodStart } from "../../core/recency.js";
import { ellipsize, oneLine, safeCut } from "../../core/text.js";
import { research } from "./research.js";

const EXCERPT_CHARS = { medium: 1000, high: 5000 };
/** Parallel accepts no shorter age. */
const FRESHEST = { max_age_seconds: 600, disable_cache_fallback: true };

export default {
  async search({ query, count = 10, domain, recency, contentSize = "medium", location }, { rest, mcp }, call) {
    refuseLong("Parallel AI", "query", query, 5000);
    // The objective carries whatever does not fit in a keyword query.
    const question = { objective: query, search_queries: [query.slice(0, safeCut(query, 200))] };
    const since = periodStart(recency, call.now)?.slice(0, "YYYY-MM-DD".length);
    const { results, warnings } = call.free
      ? await mcp.webSearch(question)
      : await rest.search({
          ...question,
          mode: "fast",
          advanced_settings: {
            max_results: Math.min(count, 20),
            source_policy:
              domain || since ? { include_domains: domain ? [domain] : undefined, after_date: since } : undefined,
            location,
            excerpt_settings: { max_chars_per_result: EXCERPT_CHARS[contentSize] },
          },
        });
    // A setting that Parallel ignores, such as a location, is reported only here.
    for (const { message } of warnings ?? []) call.notice(`Parallel AI: ${ellipsize(oneLine(message), 300)}`);
    return results.map((hit) => ({
      title: hit.title,
      url: hit.url,
      summary: hit.excerpts?.join("\n\n"),
      date: hit.publish_date,
    }));
  },

  async read({ url, timeout }, { rest }, { fresh }) {
    const policy = fresh || timeout ? { ...(fresh && FRESHEST), timeout_seconds: timeout } : undefined;
    const { results, errors } = await rest.extract(
      { urls: [url], advanced_settings: { full_content: true, fetch_policy: policy } },
      { allowSeconds: timeout },
    );
    const [page] = results;
    const problem = errors?.[0];
    if (!page || problem) throw pageFailed("Parallel AI could not fetch it", problem?.http_status_code);
    return { finalUrl: page.url, title: page.title, content: page.full_content };
  },

  research,

  check: (_, { rest }) => refusedWith(422, rest.search({})),
} satisfies Adapter;
