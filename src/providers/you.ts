import type { Adapter, Api } from "../../generated/providers/you.js";
import type { components } from "../../generated/wire/you-index.openapi.js";
import { periodName } from "../core/recency.js";
import type { Call, SearchRequest } from "../core/tasks.js";
import { isOnDomain } from "../core/url.js";

type Found = components["schemas"]["SearchReply"];

const COUNTRY = { us: "US", cn: "CN" } as const;

function keyedSearch(request: SearchRequest, api: Api, call: Call): Promise<Found> {
  const { query, count = 10, domain, recency, contentSize, location } = request;
  return api.index.search({
    query,
    count: Math.min(count, 100),
    freshness: periodName(recency),
    country: location && COUNTRY[location],
    include_domains: domain ? [domain] : undefined,
    extraction:
      contentSize === "high"
        ? { extraction_mode: "full_page", extraction_source: call.fresh ? "fetch" : undefined }
        : undefined,
  });
}

// A count above 50 is refused as if the allowance were spent.
const freeSearch = ({ query, count = 10, domain }: SearchRequest, api: Api): Promise<Found> =>
  api.platform.freeSearch({ query: domain ? `${query} site:${domain}` : query, count: Math.min(count, 50) });

export default {
  async search(request, api, call) {
    const { query, domain } = request;
    const { web, news } = (await (call.free ? freeSearch : keyedSearch)(request, api, call)).results;
    // No field asks for news: the topic arrives as the query's last word.
    const sections = /\bnews$/i.test(query) ? [news, web] : [web, news];
    return (
      sections
        .flatMap((section) => section ?? [])
        // The keyless route is not known to obey `site:`.
        .filter(({ url }) => !(call.free && domain) || isOnDomain(url, domain))
        .map((hit) => ({
          title: hit.title,
          url: hit.url,
          summary: hit.contents?.markdown || hit.description || hit.snippets?.join(" "),
          date: hit.page_age,
        }))
    );
  },

  async read({ url, timeout }, api, call) {
    const seconds = timeout && Math.min(timeout, 60);
    const [page] = await api.index.contents(
      { urls: [url], formats: ["markdown"], crawl_timeout: seconds, max_age: call.fresh ? 0 : undefined },
      { allowSeconds: seconds },
    );
    return { finalUrl: page?.url, title: page?.title, content: page?.markdown };
  },
} satisfies Adapter;
