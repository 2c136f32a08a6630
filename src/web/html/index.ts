// An HTML page: its links at once, and its main content as Markdown when asked for.
import { pageFailed } from "../../core/errors.js";
import type { Link, Page } from "../../core/tasks.js";
import { oneLine } from "../../core/text.js";
import { type Choice, chooseContent } from "../content/choose.js";
import type { Model } from "../content/model.js";
import type { Content, PageOptions } from "../document.js";
import { linkTarget } from "./addresses.js";
import { baseOf, refreshOf, titleOf } from "./head.js";
import { toMarkdown } from "./markdown.js";
import { HOLDS, type Node, textOf } from "./node.js";
import { parse, type Tree } from "./parse.js";

/** A page that redirects says no more than that it does. */
const LONGEST_STUB = 5000;

/** The first element that links to each address. */
function anchorsOf({ all }: Tree, base: URL): Map<string, Node> {
  const anchors = new Map<string, Node>();
  for (const anchor of [...all("a"), ...all("area"), ...all("frame")]) {
    const url = linkTarget(anchor, base);
    if (url?.startsWith("http") && !anchors.get(url)?.size) anchors.set(url, anchor);
  }
  return anchors;
}

const labelOf = (anchor: Node): string =>
  anchor.size > 1000 || anchor.holds & HOLDS.link ? "" : oneLine(textOf(anchor));

const unique = (links: Link[]): Link[] => [...new Map(links.map((link) => [link.url, link])).values()];

/** `model` stands in for the trained one while a new one is being scored. */
export function htmlContent(html: string, url: URL, model?: Model): Content {
  const tree = parse(html);
  const base = baseOf(tree, url);
  const refresh = refreshOf(tree, base, url);
  let choice: Choice | undefined;
  let hasTex: boolean | undefined;

  async function page(options: PageOptions = {}): Promise<Page> {
    if (refresh && html.length < LONGEST_STUB) throw pageFailed(`it only sends its visitors on to ${refresh.href}`);
    choice ??= chooseContent(tree, model);
    if (choice.isShell) throw pageFailed("it is an empty shell that a script fills in");
    const images: Link[] = [];
    const content = toMarkdown(tree.root, {
      ...options,
      base,
      images,
      hasTex: () => (hasTex ??= /mathjax|katex/i.test(html)),
    });
    return {
      title: titleOf(tree) || choice.headline,
      content,
      links: options.withLinks
        ? Array.from(anchorsOf(tree, base), ([url, anchor]) => ({ text: labelOf(anchor), url }))
        : undefined,
      images: options.withImagesSummary ? unique(images) : undefined,
    };
  }

  return { page, refresh, links: () => [...anchorsOf(tree, base).keys(), ...(refresh ? [refresh.href] : [])] };
}
