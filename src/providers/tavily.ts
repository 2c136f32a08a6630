import type { Adapter } from "../../generated/providers/tavily.js";
import { pageFailed } from "../core/errors.js";
import { periodName } from "../core/recency.js";

const COUNTRY = { us: "united states", cn: "china" } as const;
const DEPTH = { medium: "basic", high: "advanced" } as const;

export default {
  async search({ query, count = 10, domain, recency, contentSize, location, topic }, api) {
    const { results } = await api.rest.search({
      query,
      max_results: Math.min(count, 20),
      search_depth: contentSize && DEPTH[contentSize],
      topic,
      time_range: periodName(recency),
      include_domains: domain ? [domain] : undefined,
      country: location && COUNTRY[location],
    });
    return results.map((hit) => ({ title: hit.title, url: hit.url, summary: hit.content, date: hit.published_date }));
  },

  async read({ url, format, timeout, withImagesSummary }, api) {
    const seconds = timeout && Math.min(timeout, 60);
    const { results } = await api.rest.extract(
      { urls: [url], format, timeout: seconds, include_images: withImagesSummary },
      { allowSeconds: seconds },
    );
    const [page] = results;
    // The HTTP status describes the whole list of URLs, so a failed page is just missing.
    if (!page) throw pageFailed("Tavily could not extract it");
    const images = withImagesSummary ? page.images?.map((image) => ({ url: image })) : undefined;
    return { finalUrl: page.url, title: page.title, content: page.raw_content, images };
  },
} satisfies Adapter;
