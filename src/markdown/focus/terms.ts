// What a question and a passage are compared by. Runs of letters stand in for stems and for the parts of compounds, so
// no language has to be detected and no dictionary loaded.
const IDEOGRAPHS = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}ー";
const UNSPACED = "\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const WORD = new RegExp(
  `[${IDEOGRAPHS}]{1,500}|[${UNSPACED}]{1,500}|(?:(?![${IDEOGRAPHS}${UNSPACED}])[\\p{L}\\p{M}\\p{N}]){1,60}`,
  "gu",
);
const IS_IDEOGRAPHIC = new RegExp(`^[${IDEOGRAPHS}]`, "u");
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const RUN = 4;

/** Words that make a sentence a question. Pages seldom use them, so they would otherwise count as rare and telling. */
const ASKING = new Set(
  `how what which who whom whose when where why many much do does did is are was were can could should would i my me the a an of to
   wie was welche welcher welches welchen welchem wer wen wem wessen wann wo woher wohin warum wieso weshalb wofur womit wozu
   viel viele ich mein meine meinen meinem mir mich man kann ist sind gibt es der die das den dem ein eine einen
   comment quel quelle quels quelles quoi pourquoi combien quand como que cual cuales quien donde cuando cuanto cuantos
   как что какой какая какие кто где когда почему сколько`.split(/\s+/),
);
/** These mostly join other words, but may be the subject, as in "with statement". */
const JOINING = new Set(
  `that this it its there have has having had be been will may if in on at for from with by as and or about get you your we they
   wird werden wurde hat haben habe ob dass wenn und oder im am auf aus bei mit nach von vom zu zum zur um fur des einer eines
   einem sich sie darf muss soll sollte auch noch`.split(/\s+/),
);
const ASKING_UNSPACED =
  /为什么|為什麼|什么|什麼|怎么样|怎么|怎麼|怎样|如何|哪[个些里儿种一]?|多少|是否|[吗嗎呢谁誰我]|应该|可以|能不能|有没有|是不是|一个|这个|的|ですか|ますか/g;

const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u00ad]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replaceAll("ß", "ss");

export const wordsOf = (text: string): string[] => fold(text).match(WORD) ?? [];

const runs = (text: string, length: number): string[] =>
  Array.from({ length: Math.max(0, text.length - length + 1) }, (_, start) => text.slice(start, start + length));

export function termsOf(word: string): string[] {
  if (IS_IDEOGRAPHIC.test(word)) return [...runs(word, 1), ...runs(word, 2)];
  if (IS_UNSPACED.test(word)) return word.length < 3 ? [word] : runs(word, 3);
  const bounded = ` ${word} `;
  return bounded.length <= RUN || /^\d+$/.test(word) ? [bounded] : [bounded, ...runs(bounded, RUN)];
}

/** A long word has more terms than a short one, so each counts for less. */
function termWeight(word: string, terms: number): number {
  if (IS_IDEOGRAPHIC.test(word)) return 0.7;
  if (IS_UNSPACED.test(word)) return 0.4;
  return (JOINING.has(word) ? 0.15 : 1) * terms ** -0.6;
}

/** A question's terms and their weights. */
export function questionTerms(question: string): Map<string, number> {
  const telling = wordsOf(question.replace(ASKING_UNSPACED, " ")).filter((word) => !ASKING.has(word));
  const weights = new Map<string, number>();
  for (const word of telling.length > 0 ? telling : wordsOf(question)) {
    const terms = termsOf(word);
    const weight = termWeight(word, terms.length);
    for (const term of terms) weights.set(term, Math.max(weight, weights.get(term) ?? 0));
  }
  return weights;
}
