// Turns a normalizer's result into what is stored. A result with nothing in it throws.
import type { Context } from "../../core/context.js";
import { failure } from "../../core/errors.js";
import { pageProblem } from "../../core/page-problem.js";
import { maskValue } from "../../core/redact.js";
import type { Crawl, CrawlRequest, Research } from "../../core/tasks.js";
import { ellipsize, oneLine } from "../../core/text.js";
import type { JobKind } from "../../store/jobs.js";
import { secretsOf } from "../setup.js";

export interface StoredCrawl {
  /** `verbatim`: the content is not Markdown, so there is nothing to turn into text. */
  pages: { url: string; content: string; verbatim?: boolean }[];
  failed: { url: string; reason: string }[];
  partial?: boolean;
}

export interface StoredResearch {
  report: string;
  sources: { title?: string; url?: string }[];
  model?: string;
}

const LONGEST_REASON = 200;

function acceptCrawl(crawl: Crawl, request: Partial<CrawlRequest> = {}): StoredCrawl {
  const pages: StoredCrawl["pages"] = [];
  const problems = [...(crawl.failed ?? [])];
  for (const page of crawl.pages) {
    const { url, content, verbatim } = page;
    const problem = pageProblem(page);
    if (problem) problems.push({ url, reason: problem.message });
    else pages.push({ url, content: content ?? "", verbatim: verbatim || request.format === "text" || undefined });
  }
  const failed = problems.map(({ url, reason }) => ({ url, reason: ellipsize(oneLine(reason), LONGEST_REASON) }));
  if (pages.length === 0 && failed[0]) {
    throw failure("target", `No page of the crawl could be read. ${failed[0].url}: ${failed[0].reason}`, {
      statusCode: 422,
    });
  }
  return { pages, failed, partial: crawl.partial };
}

function acceptResearch({ report, sources, model }: Research): StoredResearch {
  if (!/\S/.test(report)) throw failure("malformed", "The research ended with an empty report");
  return {
    report,
    // No source is dropped, since the report's markers count them.
    sources: sources.map(({ title, url }) => ({ title: oneLine(title ?? "") || undefined, url: url || undefined })),
    model: model || undefined,
  };
}

export async function accept(ctx: Context, kind: JobKind, result: unknown, request?: object): Promise<unknown> {
  // Masked first, since a reason is cut short.
  const masked = maskValue(result, await secretsOf(ctx));
  return kind === "crawl" ? acceptCrawl(masked as Crawl, request) : acceptResearch(masked as Research);
}

export function isWorthCaching(kind: JobKind, result: unknown): boolean {
  const { pages, partial } = result as StoredCrawl;
  return kind === "research" || (pages.length > 0 && !partial);
}
