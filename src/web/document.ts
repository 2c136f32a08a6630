// One address on the web, fetched once, for the reader and the crawler alike.
import { pageFailed } from "../core/errors.js";
import { LIMITS } from "../core/limits.js";
import type { Page, ReadRequest } from "../core/tasks.js";
import type { Reply } from "../transport/http.js";
import type { Web, WebOptions } from "../transport/web.js";
import { decodeBody } from "./decode.js";
import { htmlContent } from "./html/index.js";

export type PageOptions = Omit<ReadRequest, "url" | "format" | "timeout">;

export interface Content {
  /** Every http(s) link, navigation included: absolute, in page order, once each. This extracts nothing. */
  links(): string[];
  /** The main content. Throws a `target` fault where there is none to be had, as for an image. */
  page(options?: PageOptions): Promise<Page>;
}

/** Whatever its status: `pageProblem` judges the page. */
export type WebDocument = Content & Omit<Reply, "body">;

const ACCEPT = "text/markdown, text/html;q=0.9, application/xhtml+xml;q=0.9, text/plain;q=0.8, */*;q=0.5";

async function contentOf({ status, headers, url, body }: Reply): Promise<Content> {
  if (status >= 300)
    return { links: () => [], page: () => Promise.reject(pageFailed(`the site answered HTTP ${status}`, status)) };
  const type = headers["content-type"] ?? "";
  const isHtml = /html/i.test(type);
  const text = await decodeBody(body, type, isHtml);
  if (isHtml) return htmlContent(text, url);
  return { links: () => [], page: async () => ({ content: text, verbatim: !/markdown/i.test(type) }) };
}

export async function fetchDocument(
  web: Web,
  address: URL,
  options: Pick<WebOptions, "timeoutMs" | "mayFollow"> = {},
): Promise<WebDocument> {
  const reply = await web.get(address, { ...options, accept: ACCEPT, limit: LIMITS.page });
  const { status, headers, url } = reply;
  const { links, page } = await contentOf(reply);
  return { status, headers, url, links, page: async (wanted) => ({ ...(await page(wanted)), finalUrl: url.href }) };
}
