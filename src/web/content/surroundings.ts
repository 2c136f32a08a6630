// What each box inherits from those around it, worked out once from the top down.
import type { Box, Layout } from "./layout.js";
import { boxBag, type Lexicons, weigh } from "./lexicon.js";
import type { Totals } from "./totals.js";

export class Surroundings {
  /** What the lexicons say of its own names. */
  readonly score: number;
  readonly inner: number;
  /** The same for it and its ancestors together. */
  readonly lowest: number;
  readonly highest: number;
  readonly sum: number;
  readonly recent: number;
  readonly innerLowest: number;
  readonly innerRecent: number;
  /** The nearest ancestor that holds more blocks. */
  readonly wider: Surroundings;
  /** The widest box around it with at most a twentieth, a fifth and a half of the page's words. */
  readonly small: Surroundings;
  readonly medium: Surroundings;
  readonly large: Surroundings;
  /** The nearest box around it that is one of several alike, such as a post or a card. */
  readonly unit: Surroundings | undefined;
  readonly mostTwins: number;
  /** The narrowest box around both it and the headline. */
  readonly withHeadline: Box;

  constructor(
    readonly box: Box,
    parent: Surroundings | undefined,
    /** How many of its parent's children look like it. */
    readonly twins: number,
    { lexicons, words, headline }: { lexicons: Lexicons; words: Totals; headline: number },
  ) {
    const share = words.within(box) / words.all;
    const above = parent ? words.within(parent.box) / words.all : 1;
    this.score = weigh(lexicons.box, boxBag(box));
    this.inner = weigh(lexicons.inner, boxBag(box));
    // A wrapper of nearly everything says nothing of one block against another.
    const [score, inner] = share > 0.9 ? [0, 0] : [this.score, this.inner];
    this.lowest = Math.min(score, parent?.lowest ?? 0);
    this.highest = Math.max(score, parent?.highest ?? 0);
    this.sum = score + (parent?.sum ?? 0);
    this.recent = score + 0.7 * (parent?.recent ?? 0);
    this.innerLowest = Math.min(share > 0.4 ? 0 : inner, parent?.innerLowest ?? 0);
    this.innerRecent = inner + 0.7 * (parent?.innerRecent ?? 0);
    this.wider = parent ? (above > share ? parent : parent.wider) : this;
    this.small = parent && above <= 0.05 ? parent.small : this;
    this.medium = parent && above <= 0.2 ? parent.medium : this;
    this.large = parent && above <= 0.5 ? parent.large : this;
    this.unit = twins > 1 && box.end - box.start > 1 ? this : parent?.unit;
    this.mostTwins = Math.max(box.end - box.start > 1 ? twins : 0, parent?.mostTwins ?? 0);
    this.withHeadline = parent && (headline < box.start || headline >= box.end) ? parent.withHeadline : box;
  }
}

/** By the box's index; only for boxes that have words. */
export function surroundingsOf({ boxes, headline }: Layout, lexicons: Lexicons, words: Totals): Surroundings[] {
  const filled = boxes.filter(({ start, end }) => end > start);
  const kindOf = ({ parent, style }: Box): number => (Math.imul(parent?.index ?? -1, 0x9e3779b1) ^ style) & 0x3fffffff;
  const twins = new Map<number, number>();
  for (const box of filled) twins.set(kindOf(box), (twins.get(kindOf(box)) ?? 0) + 1);
  const page = { lexicons, words, headline: headline?.index ?? -1 };
  const all = new Array<Surroundings>(boxes.length);
  for (const box of filled)
    all[box.index] = new Surroundings(box, box.parent && all[box.parent.index], twins.get(kindOf(box)) ?? 1, page);
  return all;
}
