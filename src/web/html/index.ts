import { Parser } from "htmlparser2";
import { oneLine } from "../../core/text.js";
import { isWebUrl, parseUrl } from "../../core/url.js";
import type { Content } from "../document.js";

const SKIPPED = /^(script|style|noscript|nav|footer|title|svg)$/;
const BLOCK = /^(p|div|li|tr|pre|h[1-6])$/;

export function htmlContent(html: string, url: URL): Content {
  const links = new Set<string>();
  const blocks = [""];
  let title = "";
  let inTitle = false;
  let skipping = 0;
  new Parser({
    onopentag(tag, { href }) {
      const link = tag === "a" && href ? parseUrl(href, url) : undefined;
      if (isWebUrl(link)) links.add(link.href);
      inTitle = tag === "title" && !title;
      if (SKIPPED.test(tag)) skipping++;
      if (BLOCK.test(tag)) blocks.push(/^h\d/.test(tag) && !skipping ? `${"#".repeat(Number(tag[1]))} ` : "");
    },
    ontext(text) {
      if (inTitle) title += text;
      if (!skipping) blocks[blocks.length - 1] += text;
    },
    onclosetag(tag) {
      inTitle = false;
      if (SKIPPED.test(tag)) skipping--;
    },
  }).end(html);
  return {
    links: () => [...links],
    page: async () => ({ title, content: blocks.map(oneLine).filter(Boolean).join("\n\n") }),
  };
}
