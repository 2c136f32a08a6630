// What single words say about a block: a weight for each word, learnt for each place that a word can be in.
import type { Block, Box, Layout } from "./layout.js";
import { pairOf } from "./words.js";

/** A weight for each word of the vocabulary, in steps of `WEIGHT_STEP`. */
export type Lexicon = Int8Array;
export const WEIGHT_STEP = 1 / 32;

/** The kinds of page whose main content differs most: replies are part of a thread, and not of an article. */
export const PAGE_KINDS = ["article", "forum", "product", "collection", "listing", "service"] as const;

/**
 * `text` is for the words of a block, and `markup` for the names of its own box and inline elements. `box` is for the
 * names of any box, and `inner` for those of a box within main content. The rest tell what kind a whole page is.
 */
const LEXICONS = ["text", "markup", "box", "inner", ...PAGE_KINDS] as const;
export type LexiconName = (typeof LEXICONS)[number];
export type Lexicons<Each = Lexicon> = Record<LexiconName, Each>;

export const makeLexicons = <Each>(make: (name: LexiconName) => Each): Lexicons<Each> =>
  Object.fromEntries(LEXICONS.map((name) => [name, make(name)])) as Lexicons<Each>;

const MOST_WORDS = 48;
const MOST_PAIRS = 6;

/** A block's first words, and its very first ones in pairs too. */
export function textBag({ words }: Block): number[] {
  const bag = words.slice(0, MOST_WORDS);
  for (let i = 0; i <= words.length && i < MOST_PAIRS; i++)
    bag.push(pairOf(i > 0 ? (words[i - 1] as number) : 0, i < words.length ? (words[i] as number) : 0));
  return bag;
}

export const markupBag = ({ names, box }: Block): number[] => names.concat(box.names);

export const boxBag = ({ names }: Box): number[] => names;

/** The names near the headline, and those that hold much of the page, with the title's words. */
export function pageBag({ boxes, blocks, headline, titleWords }: Layout): number[] {
  const bag = new Set<number>();
  const top = headline?.index ?? 0;
  for (const { start, end, names } of boxes)
    if (end > start && ((start <= top + 60 && end > top - 3) || end - start > blocks.length / 10))
      for (const name of names) bag.add(name);
  for (const word of titleWords) bag.add(pairOf(word, 1));
  for (const { words } of blocks.slice(top, top + 40))
    if (words.length < 8) for (const word of words) bag.add(pairOf(word, 2));
  return [...bag];
}

/** Above zero for main content, and zero for words that it does not know. */
export function weigh(lexicon: Lexicon, bag: number[]): number {
  let sum = 0;
  for (let i = 0; i < bag.length; i++) sum += lexicon[bag[i] as number] as number;
  return (sum * WEIGHT_STEP) / Math.sqrt(bag.length || 1);
}
