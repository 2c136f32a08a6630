// Trains the whole model.
import { describe } from "../src/web/content/features.js";
import type { Lexicons } from "../src/web/content/lexicon.js";
import type { Model } from "../src/web/content/model.js";
import { growForest, type Sample } from "./boosting.js";
import { type Example, splitsOf } from "./examples.js";
import { learnLexicons } from "./lexicons.js";
import { seededRandom } from "./random.js";

const GROWTH = { trees: 200, rate: 0.075 };
/** Lighter blocks are drawn at random, which halves the work and loses little. */
const LIGHTEST_SAMPLE = 0.005;
/** Nearly all the pages are in English. This share is learnt again with no word known, as in any other language. */
const UNKNOWN_LANGUAGE_SHARE = 0.15;

/** A block weighs about what a mistake about it would cost its page's F1. */
function samplesOf({ layout, labels, wanted }: Example, lexicons: Lexicons, random: () => number): Sample[] {
  const { values, width } = describe(layout, lexicons);
  return layout.blocks.flatMap(({ index, size }) => {
    const weight = (1.5 * (Math.min(size, 100) + 1)) / (wanted + 400);
    if (random() * LIGHTEST_SAMPLE >= weight) return [];
    const row = values.subarray(index * width, (index + 1) * width);
    return { row, label: labels[index] as number, weight: Math.max(weight, LIGHTEST_SAMPLE) };
  });
}

export function fit(all: Example[]): Model {
  // Where most of the marked text is not in the HTML, the labels say little about what is.
  const examples = all.filter(({ coverage }) => coverage > 0.5);
  const random = seededRandom(3);
  // The forest learns from what lexicons say of sites that they have not seen, since that is all it will hear in use.
  const samples = splitsOf(examples, 5).flatMap(({ seen, unseen }) => {
    const lexicons = learnLexicons(seen);
    const wordless = { ...lexicons, text: new Int8Array(lexicons.text.length) };
    return unseen.flatMap((example) => [
      ...samplesOf(example, lexicons, random),
      ...(random() < UNKNOWN_LANGUAGE_SHARE ? samplesOf(example, wordless, random) : []),
    ]);
  });
  return { lexicons: learnLexicons(examples), forest: growForest(samples, GROWTH) };
}
