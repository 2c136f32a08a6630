// Finds a page's marked text among its blocks.
import type { Block } from "../src/web/content/layout.js";
import { tokensOf } from "./pages.js";

const RUN_LENGTHS = [40, 16, 8, 5];
/** A short block with the right words counts only this near to other main content. */
const REACH = [2, 6, 30];

/**
 * For each block, the share of its words that are in the marked text. Each marked word is used once, and long runs are
 * matched first, so that a heading wins over its copy in a table of contents.
 */
export function labelsOf(blocks: Block[], truth: string): Float32Array {
  const tokens = blocks.map(({ nodes }) => tokensOf(nodes.map(({ text }) => text).join(" ")));
  const [page, wanted] = [tokens.flat(), tokensOf(truth)];
  const [found, used] = [new Uint8Array(page.length), new Uint8Array(wanted.length)];

  const runsOf = (length: number): Map<string, number[]> => {
    const runs = new Map<string, number[]>();
    for (let end = 1, free = 0; end <= wanted.length; end++) {
      free = used[end - 1] ? 0 : free + 1;
      if (free < length) continue;
      const key = wanted.slice(end - length, end).join(" ");
      if (!runs.get(key)?.push(end - length)) runs.set(key, [end - length]);
    }
    return runs;
  };
  const claim = (runs: Map<string, number[]>, at: number, length: number): void => {
    const places = runs.get(page.slice(at, at + length).join(" "));
    let to = places?.find((start) => !used.subarray(start, start + length).includes(1));
    if (to === undefined) return;
    for (let from = at; from < page.length && page[from] === wanted[to] && !found[from] && !used[to]; from++, to++)
      found[from] = used[to] = 1;
  };

  for (const length of RUN_LENGTHS) {
    const runs = runsOf(length);
    for (let at = 0; at + length <= page.length; at++)
      if (!found[at] && !found[at + length - 1]) claim(runs, at, length);
  }

  const starts = [0];
  for (const { length } of tokens) starts.push((starts.at(-1) as number) + length);
  const shareOf = (i: number): number => {
    const own = found.subarray(starts[i], starts[i + 1]);
    return own.reduce((sum, bit) => sum + bit, 0) / (own.length || 1);
  };
  for (const reach of REACH) {
    const shares = blocks.map((_, i) => shareOf(i));
    for (const length of [4, 3, 2, 1]) {
      const runs = runsOf(length);
      tokens.forEach((own, i) => {
        if (!shares.slice(Math.max(0, i - reach), i + reach + 1).some((share) => share > 0.5)) return;
        const start = starts[i] as number;
        if (own.length === length) claim(runs, start, length);
        // The gaps in a block that is mostly there.
        else if (reach === REACH[0] && (shares[i] as number) > 0.3)
          for (let at = start; at + length <= start + own.length; at++) if (!found[at]) claim(runs, at, length);
      });
    }
  }
  return Float32Array.from(blocks, (_, i) => shareOf(i));
}
