// What single words say about a block: a weight for each word, learnt for each place that a word can be in.
import type { Block, Box } from "./layout.js";
import { pairOf } from "./words.js";

/** A weight for each word of the vocabulary, in steps of `WEIGHT_STEP`. */
export type Lexicon = Int8Array;
export const WEIGHT_STEP = 1 / 32;

export interface Lexicons {
  /** For the words of a block. */
  text: Lexicon;
  /** For the names of a block's own box and inline elements. */
  markup: Lexicon;
  /** For the names of a box anywhere. */
  box: Lexicon;
  /** For the names of a box whose parent is mostly main content. */
  inner: Lexicon;
}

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

/** Above zero for main content, and zero for words that it does not know. */
export function weigh(lexicon: Lexicon, bag: number[]): number {
  let sum = 0;
  for (let i = 0; i < bag.length; i++) sum += lexicon[bag[i] as number] as number;
  return (sum * WEIGHT_STEP) / Math.sqrt(bag.length || 1);
}
