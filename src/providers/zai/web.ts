import type { Adapter } from "../../../generated/providers/zai.js";
import { failure } from "../../core/errors.js";
import { rawGist } from "../../core/gist.js";
import { isRecord } from "../../core/json.js";
import type { Link } from "../../core/tasks.js";
import { parseUrl } from "../../core/url.js";
import { planOrBalance } from "./billing.js";

const MOST_RESULTS = 50;

export const search: Adapter["search"] = async (request, api, call) => {
  const { query, count = 10, domain, recency, contentSize, location } = request;
  const args = { search_query: query, search_domain_filter: domain, search_recency_filter: recency };
  const hits = await planOrBalance(call, {
    kind: "tools",
    plan: () => api.mcp.webSearchPrime({ ...args, content_size: contentSize, location }),
    async standard() {
      const engine = String(call.setting("searchEngine"));
      const reply = await api.standard.webSearch({
        ...args,
        search_engine: engine,
        count: Math.min(count, MOST_RESULTS),
      });
      if (reply.search_result || reply.id) return reply.search_result ?? [];
      throw failure("malformed", 'Z.AI sent a malformed reply: it has no "search_result"');
    },
    planOnly: location ? "location" : contentSize === "high" ? "contentSize" : undefined,
  });
  return hits.map((hit) => ({
    title: hit.title,
    url: hit.link,
    summary: hit.content,
    source: hit.media,
    date: hit.publish_date,
  }));
};

/** The vendor does not say which side of these maps holds the address. */
function linksIn(map: unknown): Link[] | undefined {
  if (!isRecord(map)) return undefined;
  return Object.entries(map).flatMap(([name, value]) => {
    if (typeof value !== "string") return [];
    return parseUrl(name) && !/^https?:/i.test(value) ? { text: value, url: name } : { text: name, url: value };
  });
}

export const read: Adapter["read"] = async (request, api, call) => {
  const args = {
    url: request.url,
    timeout: request.timeout,
    no_cache: call.fresh || undefined,
    return_format: request.format,
    retain_images: request.noImages ? false : undefined,
    no_gfm: request.noGfm,
    keep_img_data_url: request.keepImgDataUrl,
    with_images_summary: request.withImagesSummary,
    with_links_summary: request.withLinks,
  };
  const options = { allowSeconds: request.timeout };
  const page = await planOrBalance(call, {
    kind: "tools",
    plan: () => api.mcp.webReader(args, options),
    standard: async () => (await api.standard.reader(args, options)).reader_result,
  });
  return {
    finalUrl: page.url || args.url,
    title: page.title,
    content: page.content,
    verbatim: rawGist(request.url) ? true : undefined,
    links: request.withLinks ? linksIn(page.links) : undefined,
    images: request.withImagesSummary ? linksIn(page.images) : undefined,
    metadata: page.metadata,
    external: page.external,
  };
};
