// Gets one page from whichever provider can read it.
import type { Context } from "../../core/context.js";
import { pageProblem } from "../../core/page-problem.js";
import type { Link, Page, ReadRequest } from "../../core/tasks.js";
import { oneLine } from "../../core/text.js";
import { webUrl } from "../../core/url.js";
import { type Supplied, supply } from "../../engine/supply.js";

export interface ReadPage {
  finalUrl: string;
  title: string | null;
  content: string;
  links?: Link[];
  images?: Link[];
  verbatim?: boolean;
  metadata?: unknown;
  external?: unknown;
}

function acceptPage(page: Page, { url }: ReadRequest): ReadPage {
  const problem = pageProblem(page);
  if (problem) throw problem;
  const { status: _, finalUrl, title, content, ...rest } = page;
  return { ...rest, finalUrl: finalUrl || url, title: oneLine(title ?? "") || null, content: content ?? "" };
}

export function fetchPage(
  request: ReadRequest,
  noCache: boolean | undefined,
  ctx: Context,
): Promise<Supplied<"read", ReadPage>> {
  const url = webUrl(request.url).href;
  return supply(ctx, {
    capability: "reader",
    task: "read",
    kind: "reader-reader-fetch",
    request: { ...request, url },
    noCache,
    url,
    hedges: true,
    timeoutMs: ({ local }) => local.timeout && local.timeout * 1000,
    accept: acceptPage,
    sourceOf: ({ finalUrl }) => finalUrl,
  });
}
