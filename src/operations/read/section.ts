import { unescape as percentDecode } from "node:querystring";
import { distance } from "fastest-levenshtein";
import type { Context } from "../../core/context.js";
import { invalid } from "../../core/errors.js";
import { ellipsize, quote } from "../../core/text.js";
import { type Heading, headingsOf, slugOf } from "../../markdown/headings.js";

const SUGGESTIONS = 5;
const COMPARED_LENGTH = 80;

/** Sites differ in what they make of punctuation, so an anchor copied from one is compared without it. */
const bare = (slug: string): string => slug.replace(/[-_]/g, "");

function nearest(wanted: string, headings: Heading[]): string[] {
  const typed = wanted.slice(0, COMPARED_LENGTH);
  const gap = (slug: string): number =>
    distance(typed, slug) / Math.max(typed.length, slug.length) - Number(slug.includes(typed));
  return headings
    .map(({ slug }) => ({ slug, gap: gap(slug.slice(0, COMPARED_LENGTH)) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, SUGGESTIONS)
    .map(({ slug }) => ellipsize(slug, COMPARED_LENGTH));
}

/** The heading that a slug, a URL's fragment or the heading's own words name. */
export function findSection(markdown: string, typed: string, { spell }: Context): Heading {
  const headings = headingsOf(markdown);
  const wanted = slugOf(percentDecode(typed));
  const found =
    headings.find(({ slug }) => slug === wanted) ?? headings.find(({ slug }) => bare(slug) === bare(wanted));
  if (found) return found;
  if (headings.length === 0) {
    throw invalid(`The page has no headings, so no section ${quote(typed)}`, `Try ${spell("focus")} instead.`);
  }
  throw invalid(
    `The page has no section ${quote(typed)}; the nearest are ${nearest(wanted, headings).join(", ")}`,
    `${spell("outline")} lists them all.`,
  );
}
