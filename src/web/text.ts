// Markdown, text and data files, which are passed through.
import type { Link, Page } from "../core/tasks.js";
import { isWebUrl, parseUrl } from "../core/url.js";
import type { Content, PageOptions } from "./document.js";

const LINK =
  /(!?)\[([^[\]\n]{0,500})\]\(<?((?:[^\s()<>]|\([^\s()]{0,200}\)){1,2000})|\bhttps?:\/\/[^\s<>"'`()[\]]*[^\s<>"'`()[\].,;:!?*]/g;
const FIRST_HEADING = /^(?:---\r?\n(?:.*\r?\n){0,40}?(?:title: *["']?(.*[^\s"'])|---\s+# +(.+))|\s*# +(.+))/;

function referencesIn(text: string, base: URL): Record<"links" | "images", Link[]> {
  const [links, images] = [new Map<string, Link>(), new Map<string, Link>()];
  for (const [whole, bang, label, target] of text.matchAll(LINK)) {
    const url = parseUrl(target ?? whole, base);
    const found = bang ? images : links;
    if (isWebUrl(url) && !found.has(url.href)) found.set(url.href, { text: label, url: url.href });
  }
  return { links: [...links.values()], images: [...images.values()] };
}

export function textContent(text: string, url: URL, isMarkdown: boolean): Content {
  async function page({ noImages, withLinks, withImagesSummary }: PageOptions = {}): Promise<Page> {
    if (!isMarkdown) return { content: text, verbatim: true };
    const { links, images } = referencesIn(withLinks || withImagesSummary ? text : "", url);
    return {
      title: FIRST_HEADING.exec(text.slice(0, 4000))?.slice(1).find(Boolean),
      content: noImages ? (await import("../markdown/images.js")).withoutImages(text) : text,
      links: withLinks ? links : undefined,
      images: withImagesSummary ? images : undefined,
    };
  }
  return { page, links: () => referencesIn(text, url).links.map((link) => link.url) };
}
