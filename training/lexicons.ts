// Learns the lexicons by logistic regression.
import { sigmoid } from "../src/web/content/forest.js";
import {
  boxBag,
  type Lexicon,
  type Lexicons,
  makeLexicons,
  markupBag,
  pageBag,
  textBag,
  WEIGHT_STEP,
} from "../src/web/content/lexicon.js";
import { Totals } from "../src/web/content/totals.js";
import { VOCABULARY_BITS } from "../src/web/content/words.js";
import type { Example } from "./examples.js";
import { seededRandom, shuffled } from "./random.js";

interface Sample {
  bag: number[];
  label: number;
  weight: number;
}

const SIZE = 2 ** VOCABULARY_BITS;
/** A word has to be on this many sites to get a weight, so that nothing is learnt about any one site. */
const FEWEST_SITES = 8;
const EPOCHS = 4;
const RATE = 0.35;
/** Slows the first steps of each word, which keeps rare words near zero. */
const CAUTION = 0.3;

interface Lesson {
  samplesOf(example: Example): Sample[];
  /** How many words to keep: each one adds to the time that the model takes to load. */
  size: number;
}

function learn(examples: Example[], { samplesOf, size }: Lesson): Lexicon {
  const pages = examples
    .toSorted((a, b) => a.site.localeCompare(b.site))
    .map((example) => ({ site: example.site, samples: samplesOf(example) }));
  const sites = new Uint16Array(SIZE);
  const lastSite = new Array<string>(SIZE).fill("");
  for (const { site, samples } of pages)
    for (const { bag } of samples)
      for (const word of bag) {
        if (lastSite[word] !== site) (sites[word] as number)++;
        lastSite[word] = site;
      }

  const [weights, squares, gradient] = [new Float32Array(SIZE), new Float32Array(SIZE), new Float32Array(SIZE)];
  const random = seededRandom(1);
  let bias = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++)
    for (const { samples } of shuffled(pages, random)) {
      // One step for each page, however often the page repeats a word.
      const total = samples.reduce((sum, { weight }) => sum + weight, 0);
      const touched: number[] = [];
      let drift = 0;
      for (const { bag, label, weight } of samples) {
        const scale = 1 / Math.sqrt(bag.length || 1);
        let sum = 0;
        for (const word of bag) sum += weights[word] as number;
        const error = ((sigmoid(bias + sum * scale) - label) * weight) / total;
        drift += error;
        for (const word of bag) {
          if ((sites[word] as number) < FEWEST_SITES) continue;
          if (gradient[word] === 0) touched.push(word);
          (gradient[word] as number) += 100 * error * scale;
        }
      }
      bias -= 0.05 * drift;
      for (const word of touched) {
        const step = gradient[word] as number;
        (squares[word] as number) += step * step;
        (weights[word] as number) -= (RATE * step) / Math.sqrt(CAUTION + (squares[word] as number));
        gradient[word] = 0;
      }
    }

  const worth = weights.map((weight, word) => Math.abs(weight) * Math.sqrt(sites[word] as number));
  const leastWorth = worth.filter(Boolean).sort().at(-size) ?? 0;
  return Int8Array.from(weights, (weight, word) =>
    (worth[word] as number) < leastWorth ? 0 : Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))),
  );
}

const blockSamples =
  (bagOf: typeof textBag) =>
  ({ layout, labels }: Example): Sample[] =>
    layout.blocks.map((block) => ({
      bag: bagOf(block),
      label: labels[block.index] as number,
      weight: Math.sqrt(block.size),
    }));

const boxSamples =
  (leastParentShare: number) =>
  ({ layout: { blocks, boxes }, labels }: Example): Sample[] => {
    const words = new Totals(blocks, ({ size }) => size);
    const content = new Totals(blocks, ({ size, index }) => size * (labels[index] as number));
    return boxes
      .filter((box) => box.end > box.start && words.within(box) <= 0.9 * words.all)
      .filter(({ parent }) => parent && content.within(parent) >= leastParentShare * words.within(parent))
      .map((box) => ({
        bag: boxBag(box),
        label: content.within(box) / words.within(box),
        weight: Math.sqrt(words.within(box)),
      }));
  };

const LESSONS: Partial<Lexicons<Lesson>> = {
  text: { samplesOf: blockSamples(textBag), size: 6000 },
  markup: { samplesOf: blockSamples(markupBag), size: 1500 },
  box: { samplesOf: boxSamples(0), size: 1500 },
  inner: { samplesOf: boxSamples(0.5), size: 1000 },
};

const kindLesson = (kind: string): Lesson => ({
  samplesOf: ({ page, layout }) => [{ bag: pageBag(layout), label: +(page.type === kind), weight: 1 }],
  size: 700,
});

export const learnLexicons = (examples: Example[]): Lexicons =>
  makeLexicons((name) => learn(examples, LESSONS[name] ?? kindLesson(name)));
