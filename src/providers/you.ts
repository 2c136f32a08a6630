import type { Adapter, Api } from "../../generated/providers/you.js";
import type { components } from "../../generated/wire/you-index.openapi.js";
import { countryCode } from "../core/country.js";
import { refusedWith } from "../core/key-check.js";
import { refuseLong } from "../core/provider-limits.js";
import { balance } from "../core/quota-window.js";
import { periodName } from "../core/recency.js";
import type { Call, SearchRequest } from "../core/tasks.js";
import { oneLine } from "../core/text.js";
import { isOnDomain } from "../core/url.js";

type Found = components["schemas"]["SearchReply"];

function keyedSearch(request: SearchRequest, api: Api, call: Call): Promise<Found> {
  const { query, count = 10, domain, recency, contentSize, location } = request;
  return api.index.search({
    query,
    count: Math.min(count, 100),
    freshness: periodName(recency),
    country: countryCode(location),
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

  research: {
    async create({ query, tier, domain }, api) {
      refuseLong("You.com", "question", query, 40_000);
      const { task_id: id } = await api.platform.startResearch({
        input: query,
        research_effort: tier,
        background: true,
        source_control: domain ? { include_domains: [domain] } : undefined,
      });
      return { status: "running", id };
    },

    async poll(id, api, call) {
      const { status, error, result, warnings } = await api.platform.getResearch({ task_id: id });
      if (status === "failed" || status === "cancelled") return { status: "failed", reason: error ?? status };
      if (status !== "completed") return { status: "running", id };
      for (const warning of new Set([...(result?.warnings ?? []), ...(warnings ?? [])]))
        call.notice(`You.com: ${oneLine(warning)}`);
      const { content, sources } = result?.output ?? {};
      const { replaceMarkers } = await import("../markdown/citations.js");
      const report = replaceMarkers(content ?? "", /\[\[(\d+(?:, ?\d+)*)\]\]/g, (_, numbers) =>
        numbers
          .split(",")
          .map((number) => `[${number.trim()}]`)
          .join(""),
      );
      return {
        status: "done",
        result: { report, sources: (sources ?? []).map((source) => ({ title: source?.title, url: source?.url })) },
      };
    },
  },

  async quota(_, api) {
    const { balance: cents } = (await api.platform.balance()).data.attributes;
    return balance("credits", "usd", Math.round(cents * 100) / 10_000);
  },

  // A 403 means a good key that may not read the balance.
  check: (_, api) => refusedWith(403, api.platform.balance()),
} satisfies Adapter;
