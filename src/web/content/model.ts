// The trained model: how it is stored, and how it is applied.
import { addContext } from "./context.js";
import { describe } from "./features.js";
import { type Forest, predict } from "./forest.js";
import type { Layout } from "./layout.js";
import type { Lexicon, Lexicons } from "./lexicon.js";
import { VOCABULARY_BITS } from "./words.js";

export interface Model {
  lexicons: Lexicons;
  /** Judges each block by itself and its place. */
  first: Forest;
  /** Judges it again, knowing what the first made of the blocks around it. */
  second: Forest;
}

/** Each array in base64, little-endian. A lexicon is its known words, each as `word << 8 | weight`. */
export interface StoredModel {
  lexicons: Record<keyof Lexicons, string>;
  first: Record<keyof Forest, string>;
  second: Record<keyof Forest, string>;
}

const bytesOf = (base64: string): ArrayBuffer => new Uint8Array(Buffer.from(base64, "base64")).buffer;

function unpackLexicon(stored: string): Lexicon {
  const lexicon = new Int8Array(2 ** VOCABULARY_BITS);
  const entries = new Int32Array(bytesOf(stored));
  for (let i = 0; i < entries.length; i++) lexicon[(entries[i] as number) >> 8] = entries[i] as number;
  return lexicon;
}

const unpackForest = ({ features, thresholds, leaves }: StoredModel["first"]): Forest => ({
  features: new Uint8Array(bytesOf(features)),
  thresholds: new Float32Array(bytesOf(thresholds)),
  leaves: new Float32Array(bytesOf(leaves)),
});

export const unpack = ({ lexicons: { text, markup, box, inner }, first, second }: StoredModel): Model => ({
  lexicons: {
    text: unpackLexicon(text),
    markup: unpackLexicon(markup),
    box: unpackLexicon(box),
    inner: unpackLexicon(inner),
  },
  first: unpackForest(first),
  second: unpackForest(second),
});

/** For each block, the chance that it is main content. */
export function judge(layout: Layout, { lexicons, first, second }: Model): Float32Array {
  const description = describe(layout, lexicons);
  addContext(description, predict(first, description.rows));
  return predict(second, description.rows);
}
