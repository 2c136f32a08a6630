// The passages that best answer a question, verbatim and within a budget of tokens.
import { oneLine } from "../../core/text.js";
import { inlineText } from "../inline.js";
import { estimateTokens } from "../tokens.js";
import { type Passage, passagesOf, type Span, type Title } from "./passages.js";
import { scores } from "./rank.js";

export interface Excerpt {
  /** The index of its page. */
  page: number;
  text: string;
  offset: number;
  heading?: string;
}

/** Passages that follow one another, with the headings that are shown above them. */
interface Run extends Passage {
  titles: Title[];
}

/** A passage that scores below this share of the best is only padding. */
const WEAKEST = 0.15;
/** The blank line after a passage or a heading. */
const GAP_TOKENS = 1;

function titlesAbove({ title }: Passage): Title[] {
  const titles: Title[] = [];
  for (let above = title; above; above = above.parent) titles.unshift(above);
  return titles;
}

function choose(pages: string[], question: string, budget: number): Run[] {
  const passages = pages.flatMap((markdown, page) => passagesOf(markdown, page, budget));
  const score = scores(passages, question);
  const floor = score.reduce((best, each) => Math.max(best, each), 0) * WEAKEST;
  const ranked = [...passages.keys()]
    .filter((index) => (score[index] as number) > floor)
    .sort((a, b) => (score[b] as number) - (score[a] as number));

  const chosen: number[] = [];
  const shown = new Set<Title>();
  const seen = new Set<string>();
  let left = budget;
  for (const index of ranked) {
    const passage = passages[index] as Passage;
    const { markdown, start, end, frame, title } = passage;
    const bare = passage.tokens + GAP_TOKENS + (frame?.head ? estimateTokens(frame.head + frame.foot) + 1 : 0);
    if (bare > left) continue;
    const titles = titlesAbove(passage).filter((above) => !shown.has(above));
    const cost = titles.reduce(
      (sum, above) => sum + estimateTokens(markdown, above.start, above.end) + GAP_TOKENS,
      bare,
    );
    // The same words under the same heading, as on a mirror of the page, say nothing new.
    const words = oneLine(`${title?.source} ${markdown.slice(start, end)}`);
    if (seen.has(words) || (cost > left && chosen.length > 0)) continue;
    seen.add(words);
    chosen.push(index);
    // With room for the best passage but not for its headings, it stands alone.
    if (cost > left) break;
    for (const above of titles) shown.add(above);
    left -= cost;
  }

  const runs: Run[] = [];
  for (const [place, index] of chosen.sort((a, b) => a - b).entries()) {
    const passage = passages[index] as Passage;
    const run = runs.at(-1);
    const titles = titlesAbove(passage).filter((above) => shown.delete(above));
    const follows = chosen[place - 1] === index - 1 && run?.page === passage.page && run.title === passage.title;
    if (follows && run.frame === passage.frame && isGap(passage.markdown, run.end, passage.start))
      run.end = passage.end;
    else runs.push({ ...passage, titles });
  }
  return runs;
}

/** Nothing but the blank line that was paid for. */
const isGap = (markdown: string, start: number, end: number): boolean => /^(\r?\n)?$/.test(markdown.slice(start, end));

/** One page's best passages as Markdown: in page order, under their headings, and empty if nothing matches. */
export function focusOn(markdown: string, question: string, budget: number): string {
  const textOf = ({ start, end }: Span): string => markdown.slice(start, end).trimEnd();
  return choose([markdown], question, budget)
    .flatMap((run) => {
      const { head = "", foot = "" } = run.frame ?? {};
      return [...run.titles.map(textOf), `${head}${textOf(run)}\n${foot}`.trimEnd()];
    })
    .filter(Boolean)
    .join("\n\n");
}

/** The best passages of several pages, by page and in page order. Each is exactly the text at its offset. */
export function bestExcerpts(pages: string[], question: string, budget: number): Excerpt[] {
  return choose(pages, question, budget).flatMap(({ page, markdown, start, end, frame, title }) => {
    if (!markdown.slice(start, end).trim()) return [];
    const heading = title && oneLine(inlineText(title.source, {}));
    const excerpt = (offset: number, stop: number): Excerpt => {
      return { page, text: markdown.slice(offset, stop).trimEnd(), offset, ...(heading && { heading }) };
    };
    if (frame?.kind !== "table" || !frame.head) return [excerpt(start, end)];
    // Rows mean little without their header.
    const headEnd = frame.start + frame.head.length;
    return headEnd === start ? [excerpt(frame.start, end)] : [excerpt(frame.start, headEnd), excerpt(start, end)];
  });
}
