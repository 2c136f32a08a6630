import type { CrawlResult } from "../../../generated/types.js";
import type { Context } from "../../core/context.js";
import type { PathFilters } from "../../core/path-filter.js";
import type { Format } from "../../core/tasks.js";
import { ellipsize, plural } from "../../core/text.js";
import type { StoredCrawl } from "../../engine/jobs/results.js";
import { wantedOnce } from "./site.js";

export interface CrawlView extends PathFilters {
  url?: string;
  limit?: number;
  format?: Format;
  maxChars?: number;
}

export async function presentCrawl(crawl: StoredCrawl, view: CrawlView, ctx: Context): Promise<CrawlResult> {
  const { format = "markdown", maxChars } = view;
  const isWanted = wantedOnce(view);
  const toText = format === "text" ? (await import("../../markdown/text.js")).plainText : undefined;
  const pages = crawl.pages
    .filter(({ url }) => isWanted(url))
    .slice(0, view.limit)
    .map(({ url, content: stored, verbatim }) => {
      const whole = toText && !verbatim ? toText(stored) : stored;
      const content = ellipsize(whole, maxChars);
      const cut = maxChars ? { truncated: content !== whole, originalContentLength: whole.length } : {};
      return { url, content, contentFormat: format, ...cut };
    });
  const failed = crawl.failed.filter(({ url }) => isWanted(url));
  if (failed.length > 0) ctx.notice(`⚠ ${plural(failed.length, "page")} could not be read; see "failed" in the JSON`);
  if (crawl.partial)
    ctx.notice(`⚠ Time ran out after ${plural(pages.length, "page")}; raise ${ctx.spell("timeout")} for more`);
  return {
    schemaVersion: 1,
    baseUrl: view.url ?? crawl.pages[0]?.url ?? "",
    pages,
    totalPages: pages.length,
    failed: failed.length > 0 ? failed : undefined,
    partial: crawl.partial || undefined,
  };
}
