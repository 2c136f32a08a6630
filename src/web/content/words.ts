// Words as numbers, so that nothing later has to compare or keep strings.

export const VOCABULARY_BITS = 18;
const MASK = 2 ** VOCABULARY_BITS - 1;
const SEED = 0x811c9dc5 | 0;

const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);
const slotOf = (hash: number): number => (hash ^ (hash >>> 15)) & MASK;

/** One number for a pair, which is a word of the same vocabulary. */
export const pairOf = (a: number, b: number): number => slotOf(mix(mix(SEED, a), b));

const NUMBER = slotOf(mix(SEED, 48));

/** Adds the words of a tag, class or id. `postBody`, `post-body` and `post_body2` are the same two. */
export function addNameWords(name: string, into: number[]): void {
  let hash = SEED;
  let wasLower = false;
  for (let i = 0; i <= name.length; i++) {
    const code = i < name.length ? name.charCodeAt(i) : 0;
    const isLower = code >= 97 && code <= 122;
    const isUpper = code >= 65 && code <= 90;
    if (hash !== SEED && !isLower && (wasLower || !isUpper)) {
      into.push(slotOf(hash));
      hash = SEED;
    }
    if (isLower || isUpper) hash = mix(hash, code | 32);
    wasLower = isLower;
  }
}

/** What a run of text is made of. */
export class Wording {
  /** In order. Every number is the same word. */
  readonly words: number[] = [];
  letters = 0;
  capitalised = 0;
  numbers = 0;
  stops = 0;
  commas = 0;
  /** Currency signs. */
  prices = 0;
  /** Separators and arrows, such as | and ». */
  symbols = 0;
  lastCode = 0;
  /** The same for the same words. */
  digest = 0;

  /** Returns how many words the text has. Where words are not spaced, two characters count as one. */
  add(text: string): number {
    const before = this.words.length;
    let hash = SEED;
    let length = 0;
    let first = 0;
    for (let i = 0; i <= text.length; i++) {
      const code = i < text.length ? text.charCodeAt(i) : 32;
      const lower = code | 32;
      const isLetter =
        code < 128
          ? (lower >= 97 && lower <= 122) || (code >= 48 && code <= 57)
          : (code >= 0xc0 && code < 0x2000) || (code >= 0x3040 && code < 0xd800);
      if (code > 32 && code !== 0xa0) this.lastCode = code;
      if (isLetter) {
        if (length++ === 0) first = code;
        hash = mix(hash, lower);
        if (code < 0xe00 || length < (code >= 0x3040 && code < 0xac00 ? 2 : code < 0xf00 ? 5 : 99)) continue;
      } else if (code > 32) this.addSign(code);
      if (length === 0) continue;
      this.words.push(first <= 57 ? NUMBER : slotOf(hash));
      this.digest = mix(this.digest, hash);
      this.letters += first >= 0x3040 ? 5 : length;
      if (first <= 57) this.numbers++;
      else if (first <= 90) this.capitalised++;
      hash = SEED;
      length = 0;
    }
    return this.words.length - before;
  }

  private addSign(code: number): void {
    if (isStop(code)) this.stops++;
    else if (code === 44 || code === 59 || code === 0x3001 || code === 0xff0c) this.commas++;
    else if (code === 36 || code === 0xa3 || code === 0xa5 || (code >= 0x20a0 && code <= 0x20bf)) this.prices++;
    else if (
      code === 124 ||
      code === 0xa9 ||
      code === 0xb7 ||
      code === 0xbb ||
      code === 0x2022 ||
      code === 0x203a ||
      code === 0x2192
    )
      this.symbols++;
  }
}

/** Whether a character ends a sentence. */
export const isStop = (code: number): boolean =>
  code === 46 || code === 33 || code === 63 || code === 0x3002 || code === 0xff01 || code === 0xff1f;

export function wordsOf(text: string): number[] {
  const wording = new Wording();
  wording.add(text);
  return wording.words;
}
