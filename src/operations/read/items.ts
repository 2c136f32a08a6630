// The answers to `--extract` and `--outline`.
import type { Operations, ReadContent } from "../../../generated/types.js";
import { codeOf, linksOf, tablesOf } from "../../markdown/extract.js";
import { type Heading, headingsOf } from "../../markdown/headings.js";
import { estimateTokens } from "../../markdown/tokens.js";

export type Extract = Exclude<Operations["read"]["output"], ReadContent>;
type Items<Each = Extract> = Each extends Extract ? Omit<Each, "schemaVersion" | "url" | "finalUrl"> : never;

interface Scope {
  whole: string;
  /** The section that was asked for, if any. */
  span?: Heading;
  /** That section's text, or else the page's. */
  part: string;
}

/** Slugs and offsets are those of the whole page, so that they can be asked for again. */
const headingsIn = ({ whole, span }: Scope): Heading[] =>
  headingsOf(whole).filter(({ offset }) => !span || (offset >= span.offset && offset < span.end));

const FINDERS: { [Each in Extract as Each["mode"]]: (scope: Scope) => Each["items"] } = {
  code: ({ part }) => codeOf(part),
  links: ({ part }) => linksOf(part),
  tables: ({ part }) => tablesOf(part),
  headings: (scope) => headingsIn(scope).map(({ level, text, slug }) => ({ level, text, slug })),
  outline: (scope) =>
    headingsIn(scope).map(({ level, text, slug, offset, end }) => {
      return { level, text, slug, offset, tokens: estimateTokens(scope.whole, offset, end) };
    }),
};

export function itemsOf(mode: Extract["mode"], scope: Scope): Items {
  const items = FINDERS[mode](scope);
  return { mode, items, truncated: false, originalItemCount: items.length } as Items;
}
