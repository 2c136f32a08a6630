import type { Adapter, Api } from "../../../generated/providers/spider.js";
import type { Call, CrawlRequest } from "../../core/tasks.js";
import { cacheFor, hasFailed, linksOf, oneUrl, rowsOf, textOf } from "./pages.js";

const WALK_SECONDS = 150;

/** Spider may test a pattern against the path or the whole URL, so an anchored one is made to fit both. */
const forBoth = (pattern: string): string => pattern.replace(/^\^/, "^(?:https?://[^/]+)?");

function walkOf(request: CrawlRequest, call: Call): Parameters<Api["links"]>[0] {
  const { url, limit, depth = 1, selectPaths, excludePaths, timeout = WALK_SECONDS } = request;
  return {
    url: oneUrl(url),
    limit,
    depth,
    whitelist: selectPaths?.map(forBoth),
    blacklist: excludePaths?.map(forBoth),
    crawl_timeout: { secs: timeout, nanos: 0 },
    cache: cacheFor(call),
  };
}

export const crawl: Adapter["crawl"] = {
  async create(request, api, call) {
    const { format = "markdown", timeout = WALK_SECONDS } = request;
    const rows = rowsOf(
      await api.crawl({ ...walkOf(request, call), return_format: format }, { allowSeconds: timeout }),
    );
    const pages = rows
      .filter(({ error }) => !error)
      .map((row) => ({ url: row.url, content: textOf(row), status: row.status }));
    const failed = rows.flatMap(({ url, error }) => (error ? { url, reason: error } : []));
    return { status: "done", result: { pages, failed } };
  },
};

export const map: Adapter["map"] = async (request, api, call) => {
  const reply = await api.links({ ...walkOf(request, call), return_page_links: true }, { allowSeconds: WALK_SECONDS });
  return rowsOf(reply).flatMap((row) => (hasFailed(row) ? [] : [row.url, ...linksOf(row)]));
};
