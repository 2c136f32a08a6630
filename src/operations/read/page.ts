// Gets one page from whichever provider can read it.
import type { Context } from "../../core/context.js";
import { rawGist } from "../../core/gist.js";
import { pageProblem } from "../../core/page-problem.js";
import type { Link, Page, ReadRequest } from "../../core/tasks.js";
import { oneLine } from "../../core/text.js";
import { webUrl } from "../../core/url.js";
import type { Split } from "../../engine/options.js";
import { type Order, preferCached, type Supplied, supply } from "../../engine/supply.js";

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

/** Lists that we derive ourselves need the page's links and images to arrive as Markdown. */
const keepWhatIsListed = ({ wire, local }: Split<ReadRequest>): ReadRequest => ({
  ...wire,
  ...((local.withLinks || local.withImagesSummary) && wire.format && { format: "markdown" }),
  ...(local.withImagesSummary && { noImages: undefined }),
});

interface Wish {
  noCache?: boolean;
  /** Offsets and slugs fit one provider's text only, so a page that is read in parts stays with the copy in the cache. */
  inParts?: boolean;
}

export async function fetchPage(
  request: ReadRequest,
  { noCache, inParts }: Wish,
  ctx: Context,
): Promise<Supplied<"read", ReadPage>> {
  const url = webUrl(request.url).href;
  const order: Order<"read", ReadPage> = {
    capability: "reader",
    task: "read",
    kind: "reader-reader-fetch",
    request: { ...request, url },
    noCache,
    url,
    hedges: true,
    prepare: (split, { offer }) => ({ ...keepWhatIsListed(split), url: (offer.rawGists && rawGist(url)) || url }),
    timeoutMs: request.timeout && request.timeout * 1000,
    accept: acceptPage,
    sourceOf: ({ finalUrl }) => finalUrl,
  };
  return supply(inParts ? await preferCached(ctx, order) : ctx, order);
}
