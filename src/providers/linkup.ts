import type { Adapter } from "../../generated/providers/linkup.js";
import { balance } from "../core/quota-window.js";
import { periodStart } from "../core/recency.js";

const DEEP_SEARCH_SECONDS = 30;
const LONGEST_SHELL = 300;
const MOST_LIST_PAGES = 20;

/** The page has nothing to show until its scripts have run. */
const isShell = (markdown: string | null): boolean =>
  !markdown?.trim() || (markdown.length <= LONGEST_SHELL && /(enable|requires?) javascript/i.test(markdown));

export default {
  async search({ query, count, domain, recency, contentSize }, api, call) {
    const deep = contentSize === "high";
    const { results } = await api.search(
      {
        q: query,
        depth: deep ? "deep" : "standard",
        outputType: "searchResults",
        maxResults: count,
        includeDomains: domain ? [domain] : undefined,
        fromDate: periodStart(recency, call.now)?.slice(0, 10),
      },
      { allowSeconds: deep ? DEEP_SEARCH_SECONDS : undefined },
    );
    return results
      .filter(({ type }) => type !== "image")
      .map((hit) => ({ title: hit.name, url: hit.url, summary: hit.content }));
  },

  async read({ url, withImagesSummary }, api, call) {
    const request = { url, extractImages: withImagesSummary };
    let page = await api.fetch(request);
    // Rendering costs five times as much, so only a page that needs it gets it.
    if (isShell(page.markdown)) {
      call.billsAgain();
      page = await api.fetch({ ...request, renderJs: true });
    }
    const { markdown, images } = page;
    return {
      content: markdown,
      images: withImagesSummary ? images?.map((image) => ({ text: image.alt, url: image.url })) : undefined,
    };
  },

  research: {
    async create({ query, tier, domain }, api) {
      const { id } = await api.startResearch({
        q: query,
        outputType: "sourcedAnswer",
        reasoningDepth: tier,
        includeDomains: domain ? [domain] : undefined,
      });
      return { status: "running", id };
    },

    async poll(id, api) {
      const { status, error, output } = await api.getResearch({ id });
      if (status === "failed") return { status, reason: error ?? "" };
      if (status !== "completed") return { status: "running", id };
      const sources = (output?.sources ?? []).map((source) => ({ title: source?.name, url: source?.url }));
      return { status: "done", result: { report: output?.answer ?? "", sources } };
    },

    async find({ request: { query, tier, domain = "" }, since }, api) {
      for (let page = 1; page <= MOST_LIST_PAGES; page++) {
        const { data, metadata } = await api.listResearch({ page, sortBy: "createdAt", sortDirection: "desc" });
        const recent = data.filter(({ createdAt }) => Date.parse(createdAt) >= since);
        const job = recent.find(
          ({ status, input }) =>
            // A failed one may be an earlier try, and taking it would let another job be bought.
            status !== "failed" &&
            input.q === query &&
            input.outputType === "sourcedAnswer" &&
            input.reasoningDepth === tier &&
            (input.includeDomains ?? []).join() === domain,
        );
        if (job || recent.length < data.length || page >= (metadata?.totalPages ?? 1)) return job?.id;
      }
      return undefined;
    },
  },

  quota: async (_, api) => balance("credits", "usd", (await api.balance()).balance),

  check: (_, api) => api.balance(),
} satisfies Adapter;
