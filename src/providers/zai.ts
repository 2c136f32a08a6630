import type { Adapter } from "../../generated/providers/zai.js";

export default {
  async search({ query, domain, recency, contentSize, location }, api) {
    const hits = await api.webSearchPrime({
      search_query: query,
      search_domain_filter: domain,
      search_recency_filter: recency,
      content_size: contentSize,
      location,
    });
    return hits.map((hit) => ({
      title: hit.title,
      url: hit.link,
      summary: hit.content,
      source: hit.media,
      date: hit.publish_date,
    }));
  },
} satisfies Adapter;
