// Scores passages with BM25. There is only one question, so only its terms are counted and no index is built.
import { getOrCreate } from "../../core/context.js";
import type { Passage, Title } from "./passages.js";
import { questionTerms, termsOf, wordsOf } from "./terms.js";

type Counts = Map<string, number>;

const SATURATION = 1.2;
const LENGTH_EFFECT = 0.8;
/** What a term counts for when it is in the passage's heading, in one further up, or in the passage next to it. */
const IN_HEADING = 0.8;
const IN_OUTER_HEADING = 0.15;
const IN_NEIGHBOUR = 0.2;
const REMEMBERED_WORDS = 100_000;
const LINK_TARGET = /\]\((?:[^()]|\([^()]*\))*\)/g;
const LINK_TEXT = /\[[^[\]]*\]\(\)/g;
/** What a passage of nothing but links loses. A table of contents repeats the question without answering it. */
const LINKS_PENALTY = 0.7;

const withoutTargets = (markdown: string): string => markdown.replace(LINK_TARGET, "]()");

function proseFactor(markdown: string): number {
  const text = withoutTargets(markdown);
  const linkedShare = 1 - text.replace(LINK_TEXT, "").length / text.length;
  return 1 - LINKS_PENALTY * linkedShare ** 3;
}

function termCounter(wanted: Counts): (text: string) => Counts {
  const known = new Map<string, string[]>();
  const none: Counts = new Map();
  return (text) => {
    const counts: Counts = new Map();
    if (known.size > REMEMBERED_WORDS) known.clear();
    for (const word of wordsOf(withoutTargets(text))) {
      const terms = getOrCreate(known, word, () => termsOf(word).filter((term) => wanted.has(term)));
      for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
    }
    return counts.size > 0 ? counts : none;
  };
}

/** Each passage's score. It is 0 where nothing in or around the passage matches. */
export function scores(passages: Passage[], question: string): number[] {
  const weights = questionTerms(question);
  const count = termCounter(weights);
  const own = passages.map(({ markdown, start, end }) => count(markdown.slice(start, end)));
  const holders: Counts = new Map();
  for (const counts of own) for (const term of counts.keys()) holders.set(term, (holders.get(term) ?? 0) + 1);
  const rarity = (held = 0): number => Math.log(1 + (passages.length - held + 0.5) / (held + 0.5));
  const usualLength = passages.reduce((sum, { tokens }) => sum + tokens, 0) / passages.length;
  const inTitles = new Map<Title, Counts>();

  return passages.map(({ page, markdown, start, end, title, tokens }, index) => {
    const counts: Counts = new Map();
    const add = (more: Counts | undefined, share: number): void =>
      more?.forEach((times, term) => void counts.set(term, (counts.get(term) ?? 0) + times * share));
    add(own[index], 1 / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * tokens) / usualLength));
    for (const beside of [index - 1, index + 1]) {
      if (passages[beside]?.page === page && passages[beside].title === title) add(own[beside], IN_NEIGHBOUR);
    }
    for (let above = title; above; above = above.parent) {
      const { source } = above;
      add(
        getOrCreate(inTitles, above, () => count(source)),
        above === title ? IN_HEADING : IN_OUTER_HEADING,
      );
    }
    let score = 0;
    for (const [term, times] of counts) {
      score += ((weights.get(term) ?? 0) * rarity(holders.get(term)) * times) / (times + SATURATION);
    }
    return score && score * proseFactor(markdown.slice(start, end));
  });
}
