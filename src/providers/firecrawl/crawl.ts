import type { Adapter, Api } from "../../../generated/providers/firecrawl.js";
import type { components } from "../../../generated/wire/firecrawl.openapi.js";
import { hasFault, ScoutlineError } from "../../core/errors.js";
import { endedBadly } from "../../core/job-status.js";
import { pathFilter } from "../../core/path-filter.js";
import type { Call, Crawl, CrawlRequest } from "../../core/tasks.js";
import { parseUrl } from "../../core/url.js";
import { urlIdentity } from "../../core/url-identity.js";

type Schemas = components["schemas"];
type Scope = Pick<Schemas["CrawlRequest"], "limit" | "maxDiscoveryDepth" | "includePaths" | "excludePaths">;

/** Firecrawl filters the start page too, and would then have no links to follow. */
function withStartPage(patterns: string[], url: string): string[] {
  if (pathFilter({ selectPaths: patterns })(url)) return patterns;
  const { pathname } = new URL(url);
  return [...patterns, `^${pathname.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}$`];
}

const scopeOf = ({ url, limit, depth = 1, selectPaths, excludePaths }: CrawlRequest): Scope => ({
  limit,
  maxDiscoveryDepth: depth,
  includePaths: selectPaths?.length ? withStartPage(selectPaths, url) : undefined,
  excludePaths,
});

/** Of `next` only the position is taken: it can name another scheme, another API version, or itself. */
async function allPages(id: string, first: Schemas["Crawl"], api: Api): Promise<Crawl["pages"]> {
  const pages: Crawl["pages"] = [];
  for (let batch = first, skipped = 0; ; ) {
    for (const { markdown, metadata } of batch.data ?? []) {
      const url = metadata?.url ?? metadata?.sourceURL;
      if (url) pages.push({ url, content: markdown, status: metadata?.statusCode });
    }
    const skip = Number(parseUrl(batch.next ?? "")?.searchParams.get("skip"));
    const mayHaveMore = batch.data?.length || skip < (batch.total ?? 0);
    if (!(skip > skipped && mayHaveMore)) return pages;
    skipped = skip;
    batch = await api.getCrawl({ id, skip });
  }
}

/** The pages are paid for, so the crawl stands even if this list cannot be had. */
async function failedPages(id: string, api: Api, call: Call): Promise<Crawl["failed"]> {
  try {
    const { errors, robotsBlocked } = await api.crawlErrors({ id });
    return [
      ...(errors ?? []).map(({ url, error }) => ({ url, reason: error || "it failed" })),
      ...(robotsBlocked ?? []).map((url) => ({ url, reason: "robots.txt forbids it" })),
    ];
  } catch (error) {
    if (!(error instanceof ScoutlineError && error.fault)) throw error;
    call.notice("Firecrawl did not say which pages failed, if any did.");
    return undefined;
  }
}

/** A crawl that ended badly may be reported as `success: false`. */
async function firstBatch(id: string, api: Api): Promise<Schemas["Crawl"]> {
  try {
    return await api.getCrawl({ id });
  } catch (error) {
    if (hasFault(error, "request") && endedBadly(error.vendorCode)) return { status: "failed" };
    throw error;
  }
}

export const crawl: Adapter["crawl"] = {
  async create(request, api, { fresh }) {
    const scope = scopeOf(request);
    const { id } = await api.startCrawl({
      url: request.url,
      ...scope,
      sitemap: "skip",
      // The selected paths need not lie below the start page's.
      crawlEntireDomain: scope.includePaths && true,
      prompt: request.instructions,
      scrapeOptions: { formats: ["markdown"], maxAge: fresh ? 0 : undefined },
    });
    return { status: "running", id };
  },

  async poll(id, api, call) {
    const first = await firstBatch(id, api);
    const { status, completed, total } = first;
    if (endedBadly(status)) return { status: "failed", reason: status };
    if (status !== "completed") {
      const progress = { state: "crawling", done: completed ?? undefined, total: total ?? undefined };
      return { status: "running", id, progress };
    }
    const [pages, failed] = await Promise.all([allPages(id, first, api), failedPages(id, api, call)]);
    return { status: "done", result: { pages, failed } };
  },

  cancel: (id, api) => api.cancelCrawl({ id }),

  // Neither the time nor the options are sure to be listed, so only those that are must agree.
  async find({ request, since }, api) {
    const scope = Object.entries(scopeOf(request)) as [keyof Scope, unknown][];
    const { crawls } = await api.activeCrawls();
    return crawls.find(
      ({ url, created_at: createdAt, options }) =>
        urlIdentity(url) === urlIdentity(request.url) &&
        !(Date.parse(createdAt ?? "") < since) &&
        scope.every(([name, ours = ""]) => String(options?.[name] ?? ours) === String(ours)),
    )?.id;
  },
};
