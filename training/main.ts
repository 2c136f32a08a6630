// npm run train -- FOLDER             trains on every page and writes src/web/content/weights.json
// npm run train -- FOLDER --validate  scores each page with a model that was trained without its site
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Lexicon, makeLexicons } from "../src/web/content/lexicon.js";
import type { Model, StoredModel } from "../src/web/content/model.js";
import { type Example, exampleOf, splitsOf } from "./examples.js";
import { fit } from "./fit.js";
import { markedPages, meansByType, readMarked, wordF1 } from "./pages.js";

const WEIGHTS = new URL("../src/web/content/weights.json", import.meta.url);
const CREDIT = "Trained by `npm run train` on the development split of WCXB v1.0 (Murrough Foley, 2026, CC BY 4.0).";
const FOLDS = 5;

const base64 = ({ buffer }: ArrayBufferView): string => Buffer.from(buffer).toString("base64");

const packLexicon = (lexicon: Lexicon): string =>
  base64(Int32Array.from([...lexicon].flatMap((weight, word) => (weight ? (word << 8) | (weight & 0xff) : []))));

const pack = ({ lexicons, forest }: Model): StoredModel => ({
  lexicons: makeLexicons((name) => packLexicon(lexicons[name])),
  forest: { features: base64(forest.features), thresholds: base64(forest.thresholds), leaves: base64(forest.leaves) },
});

/** Scores each example as the reader would read it with this model. */
async function scoresOf(examples: Example[], model: Model): Promise<{ type: string; score: number }[]> {
  const scores = [];
  for (const { page } of examples)
    scores.push({ type: page.type, score: wordF1(await readMarked(page.html(), model), page.text) });
  return scores;
}

const { values, positionals } = parseArgs({ options: { validate: { type: "boolean" } }, allowPositionals: true });
const [folder] = positionals;
if (!folder) {
  console.error("Usage: npm run train -- FOLDER [--validate]\nFOLDER holds truth.jsonl.gz and html/ID.html.gz.");
  process.exit(1);
}

const examples = markedPages(folder).map(exampleOf);
console.error(`${examples.length} pages of ${new Set(examples.map(({ site }) => site)).size} sites`);
if (values.validate) {
  const scores = [];
  for (const [fold, { seen, unseen }] of splitsOf(examples, FOLDS).entries()) {
    const own = await scoresOf(unseen, fit(seen));
    console.error(`Fold ${fold + 1} of ${FOLDS}: ${meansByType(own).all}`);
    scores.push(...own);
  }
  console.log("Word F1 on sites that were held out:", meansByType(scores));
} else {
  const model = fit(examples);
  writeFileSync(WEIGHTS, `${JSON.stringify({ credit: CREDIT, ...pack(model) }, null, 2)}\n`);
  console.log("Word F1 on the pages that it was trained on:", meansByType(await scoresOf(examples, model)));
}
