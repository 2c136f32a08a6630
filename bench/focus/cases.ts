// The questions that `--focus` is measured on. Cases alternate between the half that ranking was tuned on and the half
// that is only reported.
import { readFileSync } from "node:fs";
import { LANGUAGES, type Language, type Part, readFaq } from "./faq.js";

export interface Case {
  question: string;
  half: "tuning" | "held out";
  /** The answer is kept if one of these paragraphs is. */
  answers: string[];
}

export interface Exam {
  name: string;
  page: string;
  cases: Case[];
}

const SHORTEST_ANSWER = 40;

const pageOf = (parts: Part[]): string => parts.map(({ markdown }) => markdown).join("\n\n");

const halved = (cases: Omit<Case, "half">[]): Case[] =>
  cases.map((each, index) => ({ ...each, half: index % 2 ? "held out" : "tuning" }));

/** Model-labelled: a model wrote a question for each of an even sample of paragraphs, seeing only the English one. */
function paraphrased(parts: Part[], language: Language): Exam {
  const [, ...rows] = readFileSync(new URL("questions.tsv", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const cases = rows.map((row) => {
    const [id, ...questions] = row.split("\t");
    const answers = parts.filter((part) => part.id === id).map(({ text }) => text);
    return { question: questions[LANGUAGES.indexOf(language)] as string, answers };
  });
  return { name: "paraphrased", page: pageOf(parts), cases: halved(cases) };
}

/** The FAQ's own questions. They are its headings, so the page is given without them. */
function own(parts: Part[]): Exam {
  const cases = parts.flatMap(({ kind, text }, index) => {
    if (kind !== "heading" || !/[?？]/.test(text)) return [];
    const rest = parts.slice(index + 1);
    const end = rest.findIndex((part) => part.kind === "heading" || part.kind === "chapter");
    const section = rest.slice(0, end < 0 ? undefined : end);
    const answers = section.map((part) => part.text).filter((answer) => answer.length >= SHORTEST_ANSWER);
    return answers.length > 0 ? [{ question: text, answers }] : [];
  });
  return { name: "the FAQ's own", page: pageOf(parts.filter(({ kind }) => kind !== "heading")), cases: halved(cases) };
}

export function examsIn(folder: string, language: Language): Exam[] {
  const parts = readFaq(folder, language);
  return [paraphrased(parts, language), own(parts)];
}
