import type { Adapter } from "../../../generated/providers/firecrawl.js";
import { countryCode } from "../../core/country.js";
import { refuseLong } from "../../core/provider-limits.js";
import { quotaWindow } from "../../core/quota-window.js";
import { periodTbs } from "../../core/recency.js";
import { crawl } from "./crawl.js";

export default {
  async search({ query, count = 10, domain, recency, contentSize, location, topic }, api, { fresh }) {
    refuseLong("Firecrawl", "query", query, 500);
    const source = topic === "news" ? "news" : "web";
    const { data } = await api.search({
      query,
      limit: Math.min(count, 100),
      sources: [source],
      includeDomains: domain ? [domain] : undefined,
      tbs: periodTbs(recency),
      country: countryCode(location),
      highlights: false,
      scrapeOptions: contentSize === "high" ? { formats: ["markdown"], maxAge: fresh ? 0 : undefined } : undefined,
    });
    return (data[source] ?? []).map((hit) => ({
      title: hit.title,
      url: hit.url,
      // A result's page may have answered with an error page.
      summary: ((hit.metadata?.statusCode ?? 200) < 400 && hit.markdown) || hit.description || hit.snippet,
      date: hit.date,
    }));
  },

  async read({ url, timeout, withLinks, withImagesSummary, keepImgDataUrl }, api, { fresh }) {
    const seconds = timeout && Math.min(timeout, 300);
    const wanted = { markdown: true, links: withLinks, images: withImagesSummary };
    const { data } = await api.scrape(
      {
        url,
        formats: (["markdown", "links", "images"] as const).filter((format) => wanted[format]),
        removeBase64Images: keepImgDataUrl ? false : undefined,
        maxAge: fresh ? 0 : undefined,
        timeout: seconds && seconds * 1000,
      },
      { allowSeconds: seconds },
    );
    return {
      finalUrl: data.metadata?.url,
      title: [data.metadata?.title].flat()[0],
      status: data.metadata?.statusCode,
      content: data.markdown,
      links: withLinks ? data.links?.map((link) => ({ url: link })) : undefined,
      images: withImagesSummary ? data.images?.map((image) => ({ url: image })) : undefined,
    };
  },

  crawl,

  async map({ url, limit, instructions, selectPaths, excludePaths }, api, { fresh }) {
    // Firecrawl cannot filter a map, but one of any size costs the same, so the filters get more to choose from.
    const wanted = selectPaths || excludePaths ? Math.max(limit, 5000) : limit;
    const { links } = await api.map({
      url,
      limit: Math.min(wanted, 100_000),
      search: instructions,
      ignoreCache: fresh || undefined,
    });
    return links.map((link) => link.url);
  },

  async quota(_, api) {
    const { remainingCredits, planCredits, billingPeriodStart, billingPeriodEnd } = (await api.credits()).data;
    const periodMs = Date.parse(billingPeriodEnd ?? "") - Date.parse(billingPeriodStart ?? "");
    const current = quotaWindow({
      remaining: remainingCredits,
      limit: planCredits || undefined,
      durationSeconds: Math.round(periodMs / 1000) || undefined,
      resetsAt: billingPeriodEnd,
    });
    return { categories: [{ name: "Credits", unit: "credits", current }] };
  },

  // A self-hosted server keeps no credits.
  check: (_, api, call) => (call.setting("server") ? api.activeCrawls() : api.credits()),
} satisfies Adapter;
