import type { Adapter, Api } from "../../../generated/providers/spider.js";
import type { Call, CrawlRequest } from "../../core/tasks.js";
import { parseUrl } from "../../core/url.js";
import { cacheFor, hasFailed, linksOf, notFetched, oneUrl, rowsOf, textOf } from "./pages.js";

const WALK_SECONDS = 150;

/** Spider may test a pattern against the path or the whole URL, so each `^` that is an anchor is made to fit both. */
const forBoth = (pattern: string): string =>
  pattern.replace(/\\.|\[(?:\\.|[^\]\\])*\]|\^/g, (token) => (token === "^" ? "^(?:https?://[^/]+)?" : token));

const siteOf = (url: string): string | undefined => parseUrl(url)?.hostname.replace(/^www\./, "");

function walkOf(request: CrawlRequest, call: Call): Parameters<Api["links"]>[0] {
  const { url, limit, depth = 1, selectPaths, excludePaths, timeout = WALK_SECONDS } = request;
  const { origin } = new URL(url);
  return {
    url: oneUrl(url),
    limit,
    depth,
    whitelist: selectPaths?.map(forBoth),
    // A pattern that the host itself matches could shut out the whole site. The operation applies it to the paths.
    blacklist: excludePaths?.filter((pattern) => !new RegExp(pattern).test(origin)).map(forBoth),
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
    const pages = rows.filter((row) => !hasFailed(row)).map((row) => ({ url: row.url, content: textOf(row) }));
    const failed = rows.filter(hasFailed).map((row) => ({ url: row.url, reason: notFetched(row).message }));
    return { status: "done", result: { pages, failed } };
  },
};

export const map: Adapter["map"] = async (request, api, call) => {
  const reply = await api.links({ ...walkOf(request, call), return_page_links: true }, { allowSeconds: WALK_SECONDS });
  const rows = rowsOf(reply);
  const [first] = rows;
  if (first && rows.every(hasFailed)) throw notFetched(first);
  // The start page may have redirected to the site's real host.
  const sites = [request.url, first?.url ?? request.url].map(siteOf);
  return rows
    .flatMap((row) => (hasFailed(row) ? [] : [row.url, ...linksOf(row)]))
    .filter((url) => sites.includes(siteOf(url)));
};
