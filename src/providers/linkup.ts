import type { Adapter } from "../../generated/providers/linkup.js";
import { periodStart } from "../core/recency.js";

const DEEP_SEARCH_SECONDS = 30;
const LONGEST_SHELL = 300;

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

  async read({ url, withImagesSummary }, api) {
    const request = { url, extractImages: withImagesSummary };
    const plain = await api.fetch(request);
    // Rendering costs five times as much, so only a page that needs it gets it.
    const { markdown, images } = isShell(plain.markdown) ? await api.fetch({ ...request, renderJs: true }) : plain;
    return {
      content: markdown,
      images: withImagesSummary ? images?.map((image) => ({ text: image.alt, url: image.url })) : undefined,
    };
  },
} satisfies Adapter;
