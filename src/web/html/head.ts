// What a page says about itself.
import { oneLine } from "../../core/text.js";
import { isWebUrl, parseUrl } from "../../core/url.js";
import { textOf } from "./node.js";
import type { Tree } from "./parse.js";

/** A longer wait is a page's way to stay fresh or to end a session. */
const LONGEST_REDIRECT_SECONDS = 5;
/** Every link repeats it. */
const LONGEST_BASE = 2000;

export function metaOf({ all }: Tree, name: string): string | undefined {
  const meta = all("meta").find((node) => (node.attribute("property") ?? node.attribute("name")) === name);
  return meta?.attribute("content");
}

export function titleOf(tree: Tree): string {
  const [title] = tree.all("title");
  return oneLine((title && textOf(title)) || metaOf(tree, "og:title") || "");
}

export function baseOf({ all }: Tree, url: URL): URL {
  const href = all("base")
    .map((node) => node.attribute("href"))
    .find(Boolean);
  const base = href ? parseUrl(href, url) : undefined;
  return isWebUrl(base) && base.href.length <= LONGEST_BASE ? base : url;
}

/** Where `<meta http-equiv="refresh">` sends every visitor, if to another page. */
export function refreshOf({ all }: Tree, base: URL, url: URL): URL | undefined {
  const meta = all("meta").find(
    (node) => node.attribute("http-equiv")?.toLowerCase() === "refresh" && node.parent?.tag !== "noscript",
  );
  const [, seconds, address] =
    /^([\d.]+)[ ;,]+(?:url ?= ?)?["']?([^"']+)/i.exec(oneLine(meta?.attribute("content") ?? "")) ?? [];
  const target = address && Number(seconds) <= LONGEST_REDIRECT_SECONDS ? parseUrl(address, base) : undefined;
  return isWebUrl(target) && target.href.split("#")[0] !== url.href.split("#")[0] ? target : undefined;
}
