// One address on the web, fetched once, for the reader and the crawler alike.
import { pageFailed } from "../core/errors.js";
import { LIMITS, type Limit, MAX_REDIRECTS } from "../core/limits.js";
import type { Page, ReadRequest } from "../core/tasks.js";
import type { Reply } from "../transport/http.js";
import type { Web, WebOptions } from "../transport/web.js";
import { decodeBody } from "./decode.js";
import { formatOf, isPdf } from "./format.js";

export type PageOptions = Omit<ReadRequest, "url" | "format" | "timeout">;

export interface Content {
  /** Every http(s) link, navigation included: absolute, in page order, once each. This extracts nothing. */
  links(): string[];
  /** The main content. Throws a `target` fault where there is none to be had, as for an image. */
  page(options?: PageOptions): Promise<Page>;
  /** Where the page sends its visitors at once. */
  refresh?: URL;
}

/** Whatever its status. `pageProblem` has yet to judge the page. */
export type WebDocument = Omit<Content, "refresh"> & Omit<Reply, "body">;

export interface FetchOptions extends Pick<WebOptions, "timeoutMs" | "mayFollow"> {
  preferHtml?: boolean;
}

const OTHER_TYPES = "text/html;q=0.9, application/xhtml+xml;q=0.9, text/plain;q=0.8, */*;q=0.5";

const limitFor = (start: Buffer): Limit => (isPdf(start) ? LIMITS.document : LIMITS.page);

const withoutLinks = (page: Content["page"]): Content => ({ links: () => [], page });

const unreadable = (reason: string, status?: number): Content =>
  withoutLinks(() => Promise.reject(pageFailed(reason, status)));

async function contentOf({ status, headers, url, body }: Reply): Promise<Content> {
  if (headers["cf-mitigated"] === "challenge" || headers["x-amzn-waf-action"])
    return unreadable(`the site answered HTTP ${status} with a challenge meant to stop robots`, Math.max(status, 403));
  if (status >= 300) return unreadable(`the site answered HTTP ${status}`, status);
  const type = headers["content-type"] ?? "";
  const format = formatOf(body, type, url);
  if (format === "pdf") return withoutLinks(async () => (await import("./pdf.js")).readPdf(body));
  if (format === "binary")
    return unreadable(
      `it is binary data (${/^[\w.+-]+\/[\w.+-]+/.exec(type)?.[0] ?? "of no stated type"}), not text or a PDF`,
      415,
    );
  const text = await decodeBody(body, type, format === "html");
  if (format === "html") return (await import("./html/index.js")).htmlContent(text, url);
  return (await import("./text.js")).textContent(text, url, format === "markdown");
}

export async function fetchDocument(web: Web, address: URL, options: FetchOptions = {}): Promise<WebDocument> {
  const { preferHtml, ...rest } = options;
  const accept = `text/markdown${preferHtml ? ";q=0.7" : ""}, ${OTHER_TYPES}`;
  let reply = await web.get(address, { ...rest, accept, limit: limitFor });
  for (let refreshes = 0; ; refreshes++) {
    const { status, headers, url } = reply;
    const { links, page, refresh } = await contentOf(reply);
    // Only the transport can tell when another host is safe to be sent to, so a refresh stays on its own.
    const follows = refresh?.hostname === url.hostname && (await (rest.mayFollow?.(refresh) ?? true));
    if (!follows)
      return { status, headers, url, links, page: async (wanted) => ({ ...(await page(wanted)), finalUrl: url.href }) };
    if (refreshes === MAX_REDIRECTS) throw pageFailed(`it redirects more than ${MAX_REDIRECTS} times, the limit`);
    reply = await web.get(refresh, { ...rest, accept, limit: limitFor });
  }
}
