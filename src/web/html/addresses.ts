// Where links lead and images come from.
import { parseUrl } from "../../core/url.js";
import type { Node } from "./node.js";

const LAZY_SOURCES = ["data-src", "data-lazy-src", "data-original", "data-lazy", "data-url"];
const SOURCE_SETS = ["data-srcset", "data-lazy-srcset", "srcset"];

/** A link's absolute address, unless it runs a script or holds data. */
export function linkTarget(link: Node, base: URL): string | undefined {
  const href = link.attribute(link.tag === "frame" ? "src" : "href");
  const url = href === undefined || href === "#" ? undefined : parseUrl(href, base);
  return url && /^(https?|mailto|tel|ftp):$/.test(url.protocol) ? url.href : undefined;
}

/** The last of a set, which is its largest by custom. */
function fromSourceSet(set: string | undefined): string | undefined {
  const last = set
    ?.trim()
    .split(/,\s+|(?<=\s[\d.]{1,8}[wx]),/)
    .at(-1);
  return last?.split(/\s/)[0];
}

const isAddress = (text: string | undefined): boolean => Boolean(text) && !/^data:/i.test(text as string);

/** The first `<source>` of the `<picture>` that this image ends. */
function sourceBefore({ parent, next }: Node): Node | undefined {
  if (parent?.tag !== "picture" || next?.next) return undefined;
  return parent.first?.tag === "source" ? parent.first : parent.first?.next;
}

/** An image's absolute address: the real one, where `src` only holds a place until a script loads it. */
export function imageSource(image: Node, base: URL, keepDataUrl?: boolean): string | undefined {
  if (["width", "height"].some((side) => /^[01](px)?$/.test(image.attribute(side) ?? ""))) return undefined;
  const src = image.attribute("src")?.trim();
  const address =
    [...LAZY_SOURCES.map((name) => image.attribute(name)), src].find(isAddress) ??
    SOURCE_SETS.map((name) => fromSourceSet(image.attribute(name) ?? sourceBefore(image)?.attribute(name))).find(
      isAddress,
    );
  if (!address) return keepDataUrl && src && /^data:image\//i.test(src) ? src : undefined;
  const url = parseUrl(address, base);
  return url?.protocol.startsWith("http") ? url.href : undefined;
}
