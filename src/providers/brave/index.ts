import type { Adapter } from "../../../generated/providers/brave.js";
import type { components } from "../../../generated/wire/brave.openapi.js";
import type { RequestOptions } from "../../core/contract.js";
import { countryCode } from "../../core/country.js";
import { isRecord } from "../../core/json.js";
import { refusedWith } from "../../core/key-check.js";
import { pastLimit, refuseLong } from "../../core/provider-limits.js";
import type { Quota, RawHit } from "../../core/tasks.js";
import { quotaIn } from "./quota.js";

type Schemas = components["schemas"];

const FRESHNESS = { oneDay: "pd", oneWeek: "pw", oneMonth: "pm", oneYear: "py", noLimit: undefined } as const;

function checkedQuery(query: string): string {
  refuseLong("Brave", "query", query, 400);
  if (query.split(/\s+/).length > 50) throw pastLimit("Brave", "a query of at most 50 words");
  return query;
}

const toHit = (result: Schemas["Result"], withExtras: boolean): RawHit => ({
  title: result.title,
  url: result.url,
  summary: [...new Set([result.description, ...((withExtras && result.extra_snippets) || [])])].join("\n"),
  source: result.meta_url?.netloc,
  date: result.page_age ?? result.age,
});

function passageHits({ grounding, sources }: Schemas["PassagesReply"]): RawHit[] {
  return (grounding.generic ?? []).map(({ url, title, snippets }) => {
    const about = sources?.[url];
    const { hostname, age } = isRecord(about) ? about : {};
    // One date is listed in several spellings, in no fixed order.
    const spellings = [age].flat().map(String);
    return {
      url,
      title,
      summary: snippets?.join("\n\n"),
      source: typeof hostname === "string" ? hostname : undefined,
      date: spellings.find((date) => /^\d{4}-\d\d-\d\d/.test(date)),
    };
  });
}

export default {
  async search({ query, count = 10, domain, recency = "noLimit", contentSize, location, topic, type }, api, call) {
    const high = contentSize === "high";
    const wantsPassages = high && topic !== "news";
    const common = {
      q: checkedQuery(domain && !wantsPassages ? `${query} site:${domain}` : query),
      count: Math.min(count, 50),
      country: countryCode(location),
      freshness: FRESHNESS[recency],
      // Otherwise Brave answers a query that it has silently corrected, which ruins identifiers.
      spellcheck: false,
    };
    const options: RequestOptions = {
      onHeaders(headers) {
        const quota = quotaIn(headers, call.now);
        if (quota) call.sawQuota(quota);
      },
    };
    if (wantsPassages) {
      const goggles = domain && `$discard\n$site=${domain}`;
      return passageHits(await api.passages({ ...common, maximum_number_of_urls: common.count, goggles }, options));
    }
    const web = { count: Math.min(count, 20), text_decorations: false, result_filter: "web" } as const;
    const list =
      type === "video"
        ? await api.videos(common, options)
        : topic === "news"
          ? await api.news({ ...common, extra_snippets: high || undefined }, options)
          : (await api.web({ ...common, ...web }, options)).web;
    return (list?.results ?? []).map((result) => toHit(result, high));
  },

  // Only a successful search carries the figures.
  async quota(_, api, { now }) {
    let quota: Quota | undefined;
    const onHeaders: RequestOptions["onHeaders"] = (headers) => {
      quota = quotaIn(headers, now);
    };
    await api.web({ q: "brave", count: 1, result_filter: "web" }, { onHeaders });
    return quota ?? { categories: [], warnings: ["Brave reported no limits for this key."] };
  },

  check: (_, api) => refusedWith(422, api.web()),
} satisfies Adapter;
