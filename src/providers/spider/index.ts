import type { Adapter } from "../../../generated/providers/spider.js";
import { balance } from "../../core/quota-window.js";
import { periodTbs } from "../../core/recency.js";
import { tolerate } from "../../core/tolerate.js";
import { cacheFor, hasFailed, linksOf, notFetched, oneUrl, rowsOf, textOf } from "./pages.js";
import { crawl, map } from "./site.js";

/** Spider's own deadline for one page. */
const PAGE_SECONDS = 60;

export default {
  async search({ query, count, domain, recency, contentSize, location }, api, call) {
    const whole = contentSize === "high";
    const reply = await api.search(
      {
        search: domain ? `${query} site:${domain}` : query,
        num: count,
        search_limit: count,
        tbs: periodTbs(recency),
        country: location,
        fetch_page_content: whole,
        // Without the limit, each result could be the start of a crawl.
        ...(whole && { return_format: "markdown", metadata: true, limit: 1, cache: cacheFor(call) }),
      },
      { allowSeconds: whole ? PAGE_SECONDS : undefined },
    );
    return (Array.isArray(reply) ? reply : reply.content).map((hit) => ({
      title: hit.title ?? hit.metadata?.title,
      url: hit.url,
      summary: (!hasFailed(hit) && textOf(hit)) || hit.description || hit.metadata?.description,
    }));
  },

  async read({ url, format = "markdown", noImages, withLinks, noGfm, timeout }, api, call) {
    const seconds = timeout && Math.min(Math.max(timeout, 5), 255);
    const reply = await api.scrape(
      {
        url: oneUrl(url),
        return_format: noGfm && format === "markdown" ? "commonmark" : format,
        metadata: true,
        filter_output_images: noImages,
        return_page_links: withLinks,
        request_timeout: seconds,
        cache: cacheFor(call),
      },
      { allowSeconds: seconds },
    );
    const [page] = rowsOf(reply);
    if (!page || hasFailed(page)) throw notFetched(page ?? {});
    return {
      finalUrl: page.url,
      title: page.metadata?.title,
      content: textOf(page),
      links: withLinks ? linksOf(page).map((link) => ({ url: link })) : undefined,
    };
  },

  crawl,
  map,

  // A 402 means a good key with nothing left.
  quota: async (_, api) =>
    balance("credits", "credits", Number((await tolerate("quota", api.credits()))?.data.credits ?? 0)),

  async check(_, api, call) {
    if (!(await tolerate("quota", api.credits()))) call.notice("Spider.cloud has no credit left for this key.");
  },
} satisfies Adapter;
