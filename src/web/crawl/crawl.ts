import { hasFault, type ScoutlineError } from "../../core/errors.js";
import { pageProblem } from "../../core/page-problem.js";
import type { Call, Crawl, CrawlRequest, Page } from "../../core/tasks.js";
import type { Web } from "../../transport/web.js";
import type { WebDocument } from "../document.js";
import { Frontier } from "./frontier.js";
import { Site } from "./site.js";
import { walk } from "./walk.js";

/** Addresses that give no page do not count against the limit, but only this many more than the limit are tried. */
const SPARE_MISSES = 100;

async function read(document: WebDocument): Promise<Page> {
  const page = await document.page();
  const problem = pageProblem(page);
  if (problem) throw problem;
  return page;
}

export async function crawlSite(web: Web, request: CrawlRequest, call: Call): Promise<Crawl> {
  const { limit, depth = 1 } = request;
  const site = new Site(web, request.url, request.timeout);
  const frontier = new Frontier(site, request);
  const pages: Crawl["pages"] = [];
  const failed: NonNullable<Crawl["failed"]> = [];
  let homeError: ScoutlineError | undefined;
  let misses = 0;
  const room = (): number => (misses > limit + SPARE_MISSES ? 0 : limit - pages.length);
  const show = (): void => call.progress({ state: `crawling ${site.home.host}`, done: pages.length });

  show();
  for await (const { stop, url, value, error } of walk(site, frontier, { depth, room, needs: () => true, read })) {
    if (stop.depth === 0) homeError = error;
    // The start page is fetched for its links even if the filters leave it out.
    if (value && frontier.passesFilters(url.href)) {
      pages.push({ url: url.href, content: value.content, verbatim: value.verbatim });
    } else misses++;
    if (error && !(site.throttle.ranOut && hasFault(error, "timeout")))
      failed.push({ url: url.href, reason: error.message });
    show();
  }
  if (homeError && pages.length === 0) throw homeError;
  return { pages, failed, partial: site.throttle.ranOut };
}
