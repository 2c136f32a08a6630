// The trained model: how it is stored, and how it is applied.
import { describe } from "./features.js";
import { type Forest, predict } from "./forest.js";
import type { Layout } from "./layout.js";
import { type Lexicon, type Lexicons, makeLexicons } from "./lexicon.js";
import { VOCABULARY_BITS } from "./words.js";

export interface Model {
  lexicons: Lexicons;
  forest: Forest;
}

/** Each array in base64, little-endian. A lexicon is its known words, each as `word << 8 | weight`. */
export interface StoredModel {
  lexicons: Record<keyof Lexicons, string>;
  forest: Record<keyof Forest, string>;
}

const bytesOf = (base64: string): ArrayBuffer => new Uint8Array(Buffer.from(base64, "base64")).buffer;

function unpackLexicon(stored: string): Lexicon {
  const lexicon = new Int8Array(2 ** VOCABULARY_BITS);
  const entries = new Int32Array(bytesOf(stored));
  for (let i = 0; i < entries.length; i++) lexicon[(entries[i] as number) >> 8] = entries[i] as number;
  return lexicon;
}

export const unpack = ({ lexicons, forest }: StoredModel): Model => ({
  lexicons: makeLexicons((name) => unpackLexicon(lexicons[name])),
  forest: {
    features: new Uint8Array(bytesOf(forest.features)),
    thresholds: new Float32Array(bytesOf(forest.thresholds)),
    leaves: new Float32Array(bytesOf(forest.leaves)),
  },
});

/** For each block, the chance that it is main content. */
export const judge = (layout: Layout, { lexicons, forest }: Model): Float32Array =>
  predict(forest, describe(layout, lexicons));
