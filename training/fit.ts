// Trains the whole model. Each stage learns from what the stage before it said of sites that it had not seen, since
// that is all it will ever hear in use.
import { addContext } from "../src/web/content/context.js";
import { CONTEXT_WIDTH, type Description, describe } from "../src/web/content/features.js";
import { predict } from "../src/web/content/forest.js";
import type { Model } from "../src/web/content/model.js";
import { type Growth, growForest, type Sample } from "./boosting.js";
import { type Example, splitsOf } from "./examples.js";
import { learnLexicons } from "./lexicons.js";
import { seededRandom } from "./random.js";

type Described = Example & { description: Description };

const FIRST: Growth = { trees: 100, rate: 0.12 };
const SECOND: Growth = { trees: 100, rate: 0.08 };
/** Lighter blocks are drawn at random, which halves the work and loses little. */
const LIGHTEST_SAMPLE = 0.006;

/** A block weighs what a mistake about it would cost its page's F1. */
function samplesOf(examples: Described[], unusedColumns: number): Sample[] {
  const random = seededRandom(3);
  return examples.flatMap(({ layout, labels, wanted, description: { rows } }) =>
    layout.blocks.flatMap(({ index, size }) => {
      const weight = (Math.min(size, 200) + 1) / (wanted + 150);
      if (random() * LIGHTEST_SAMPLE >= weight) return [];
      const row = rows.values.subarray(index * rows.width, (index + 1) * rows.width - unusedColumns);
      return { row, label: labels[index] as number, weight: Math.max(weight, LIGHTEST_SAMPLE) };
    }),
  );
}

export function fit(all: Example[]): Model {
  // Where most of the marked text is not in the HTML, the labels say little about what is.
  const examples = all.filter(({ coverage }) => coverage > 0.5);
  const described = splitsOf(examples, 5).flatMap(({ seen, unseen }) => {
    const lexicons = learnLexicons(seen);
    return unseen.map((example) => ({ ...example, description: describe(example.layout, lexicons) }));
  });
  for (const { seen, unseen } of splitsOf(described, 4)) {
    const forest = growForest(samplesOf(seen, CONTEXT_WIDTH), FIRST);
    for (const { description } of unseen) addContext(description, predict(forest, description.rows));
  }
  return {
    lexicons: learnLexicons(examples),
    first: growForest(samplesOf(described, CONTEXT_WIDTH), FIRST),
    second: growForest(samplesOf(described, 0), SECOND),
  };
}
