import type { Adapter } from "../../../generated/providers/perplexity.js";
import { countryCode } from "../../core/country.js";
import { refusedWith } from "../../core/key-check.js";
import { refuseLong } from "../../core/provider-limits.js";
import { periodName } from "../../core/recency.js";
import { research } from "./research.js";

const NO_SUCH_RUN = "resp_00000000-0000-4000-8000-000000000000";

export default {
  async search({ query, count = 10, domain, recency, contentSize, location }, api) {
    refuseLong("Perplexity", "query", query, 8192);
    const { results } = await api.search({
      query,
      max_results: Math.min(count, 20),
      // A fast search costs a fifth of the other.
      search_type: contentSize === "high" ? "web" : "fast",
      search_context_size: contentSize,
      search_domain_filter: domain ? [domain] : undefined,
      search_recency_filter: periodName(recency),
      country: countryCode(location),
    });
    return results.map((hit) => ({
      title: hit.title,
      url: hit.url,
      summary: hit.snippet,
      date: hit.date ?? hit.last_updated,
    }));
  },

  research,

  check: (_, api) => refusedWith(404, api.getRun({ id: NO_SUCH_RUN })),
} satisfies Adapter;
