// The lists that `--with-links` and `--with-images-summary` put after the content.
import type { Link } from "../../core/tasks.js";
import { oneLine } from "../../core/text.js";
import { parseUrl } from "../../core/url.js";
import type { Supplied } from "../../engine/supply.js";
import { markdownLink } from "../../markdown/link.js";
import type { ReadPage } from "./page.js";

type Kinds = ("link" | "image" | "bare")[];

async function derive(markdown: string, kinds: Kinds, base: string): Promise<Link[]> {
  const { linksOf } = await import("../../markdown/extract.js");
  return linksOf(markdown, kinds).map(({ text, url }) => ({ text, url: parseUrl(url, base)?.href ?? url }));
}

function list(title: string, links: Link[], plain: boolean): string {
  const lines = new Map<string, string>();
  for (const { text, url } of links) {
    if (lines.has(url) || url.startsWith("data:")) continue;
    const label = oneLine(text ?? "");
    lines.set(url, `- ${plain ? [label, url].filter(Boolean).join(": ") : markdownLink(label || url, url)}`);
  }
  return lines.size > 0 ? `\n\n${plain ? `${title}:` : `## ${title}\n`}\n${[...lines.values()].join("\n")}` : "";
}

/** The provider's own lists where it gave them. Those cover the whole page, so a section's are derived from its text. */
export async function listsAfter(
  { value: page, wire, local }: Supplied<"read", ReadPage>,
  plain: boolean,
  section?: string,
): Promise<string> {
  const find = async (option: "withLinks" | "withImagesSummary", kinds: Kinds, given: Link[] = []): Promise<Link[]> => {
    if (page.verbatim || !(wire[option] || local[option])) return [];
    return section || local[option] ? derive(section ?? page.content, kinds, page.finalUrl) : given;
  };
  return (
    list("Links", await find("withLinks", ["link", "bare"], page.links), plain) +
    list("Images", await find("withImagesSummary", ["image"], page.images), plain)
  );
}
