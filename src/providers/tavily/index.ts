import type { Adapter, Api } from "../../../generated/providers/tavily.js";
import { pageFailed } from "../../core/errors.js";
import { periodName } from "../../core/recency.js";
import type { MapRequest } from "../../core/tasks.js";
import { tolerate } from "../../core/tolerate.js";
import { quotaOf } from "./quota.js";
import { research } from "./research.js";

const COUNTRY = { us: "united states", cn: "china" } as const;
const DEPTH = { medium: "basic", high: "advanced" } as const;
/** The default and the longest time that Tavily gives a crawl or a map. */
const WALK_SECONDS = 150;

const walkOf = (request: MapRequest): Parameters<Api["rest"]["map"]>[0] => ({
  url: request.url,
  limit: request.limit,
  max_depth: request.depth,
  max_breadth: request.breadth,
  select_paths: request.selectPaths,
  exclude_paths: request.excludePaths,
  instructions: request.instructions,
  allow_external: false,
});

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

  crawl: {
    async create(request, api) {
      const { format, contentSize, timeout = WALK_SECONDS } = request;
      const seconds = Math.min(Math.max(timeout, 10), WALK_SECONDS);
      const { results } = await api.rest.crawl(
        { ...walkOf(request), format, extract_depth: contentSize && DEPTH[contentSize], timeout: seconds },
        { allowSeconds: seconds },
      );
      return {
        status: "done",
        result: { pages: results.map((page) => ({ url: page.url, content: page.raw_content })) },
      };
    },
  },

  map: async (request, api) => (await api.rest.map(walkOf(request), { allowSeconds: WALK_SECONDS })).results,

  research,

  quota: async (_, api) => quotaOf(await api.rest.usage()),

  async check(_, api, call) {
    if (!(await tolerate("rate", api.rest.usage())))
      call.notice("Tavily allows ten key checks in ten minutes, so its key could not be checked just now.");
  },
} satisfies Adapter;
