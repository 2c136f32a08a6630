import { oneLine } from "../core/text.js";
import { eachBlock } from "./blocks.js";
import { inlineText } from "./inline.js";

export interface Heading {
  level: number;
  /** Plain text. */
  text: string;
  /** Unique on the page. */
  slug: string;
  /** Where the heading's line starts. */
  offset: number;
  /** Where the text under it starts. */
  bodyOffset: number;
  /** Where its section ends: at the next heading of this level or above, or at the end of the page. */
  end: number;
}

export const slugOf = (text: string): string =>
  text
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}\s_-]|\p{Variation_Selector}/gu, "")
    .trim()
    .replace(/\s+/g, "-");

/** Repeats get -1, -2 and so on, as on GitHub. */
function slugMaker(): (text: string) => string {
  const repeats = new Map<string, number>();
  return (text) => {
    const base = slugOf(text) || "section";
    let slug = base;
    while (repeats.has(slug)) {
      const count = (repeats.get(base) ?? 0) + 1;
      repeats.set(base, count);
      slug = `${base}-${count}`;
    }
    repeats.set(slug, 0);
    return slug;
  };
}

export function headingsOf(markdown: string): Heading[] {
  const headings: Heading[] = [];
  const open: Heading[] = [];
  const uniqueSlug = slugMaker();
  eachBlock(markdown, (block, env) => {
    if (block.kind !== "heading") return;
    const { level, start: offset, end: bodyOffset } = block;
    const text = oneLine(inlineText(block.source, env).replaceAll("\u200B", ""));
    if (!text) return;
    while ((open.at(-1)?.level ?? 0) >= level) (open.pop() as Heading).end = offset;
    const heading = { level, text, slug: uniqueSlug(text), offset, bodyOffset, end: markdown.length };
    headings.push(heading);
    open.push(heading);
  });
  return headings;
}
