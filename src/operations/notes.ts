// `--context`: the headings, questions and terms of a user's notes.
import MarkdownIt from "markdown-it";
import type { Context } from "../core/context.js";
import { invalid } from "../core/errors.js";
import { sha256 } from "../core/hash.js";
import { LIMITS } from "../core/limits.js";
import { oneLine, stripControls } from "../core/text.js";
import { decodeText, readBytes } from "../store/user-text.js";

export interface NotesInput {
  context?: string;
  contextStdin?: boolean;
}

interface Prompt {
  kind: "heading" | "question";
  text: string;
}

export interface Notes {
  source: "file" | "stdin";
  path?: string;
  sha256: string;
  /** Headings and questions, in the order of the notes. */
  prompts: Prompt[];
  headings: string[];
  questions: string[];
  terms: string[];
}

const LONGEST_QUESTION = 200;
const FRONT_MATTER = /^--- *\n(?=[\w-]+:)[\s\S]*?\n--- *\n/;
const MAX_TERMS = 12;
const STOP_WORDS = new Set(
  `then else when what which whom whose this that these those with without from into onto were been being does doing should
  could would will shall might must about over under between through during before after above below there here where`.split(
    /\s+/,
  ),
);
/** In these scripts two characters are already a word. */
const DENSE_SCRIPT = /[\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}]/u;

function promptsIn(text: string): Prompt[] {
  const body = stripControls(text)
    .replace(/\p{Zs}/gu, " ")
    .replace(FRONT_MATTER, "");
  // In notes, an indented line is an outline's, not code.
  const tokens = new MarkdownIt({ html: true }).disable(["inline", "code"]).parse(body, {});
  const found = tokens.flatMap(({ type, content }, index): Prompt[] => {
    if (type !== "inline") return [];
    // Only a `#` line counts: a paragraph that happens to have a rule under it is body text, and must stay at home.
    if (tokens[index - 1]?.markup.startsWith("#")) return [{ kind: "heading", text: content }];
    const lines = content.split("\n").map((line) => line.trim());
    return lines
      .filter((line) => line.length <= LONGEST_QUESTION && /[?？؟]$/.test(line))
      .map((line) => ({ kind: "question", text: line.replace(/[?？؟]+$/, "") }));
  });
  const tidy = found
    .map(({ kind, text }) => ({ kind, text: oneLine(text.replace(/(?<!\\)\\+$/, "")) }))
    .filter(({ text }) => text);
  return [...new Map(tidy.map((prompt) => [`${prompt.kind} ${prompt.text}`, prompt])).values()];
}

function termsIn(prompts: Prompt[]): string[] {
  const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
  const terms = new Set<string>();
  // The segmenter's time grows with the square of a run's length.
  for (const run of prompts.flatMap(({ text }) => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]{1,200}/gu) ?? [])) {
    for (const { segment } of segmenter.segment(run)) {
      if (segment.length >= (DENSE_SCRIPT.test(segment) ? 2 : 4) && segment.length <= 40 && !STOP_WORDS.has(segment))
        terms.add(segment);
      if (terms.size === MAX_TERMS) return [...terms];
    }
  }
  return [...terms];
}

export async function readNotes({ context: path, contextStdin }: NotesInput, ctx: Context): Promise<Notes> {
  if (path !== undefined && contextStdin)
    throw invalid(`${ctx.spell("context")} and ${ctx.spell("contextStdin")} cannot be used together`);
  const from = path ?? ctx.stdin?.();
  if (!from)
    throw invalid(
      `${ctx.spell("contextStdin")} works only on the command line`,
      `Give a file as ${ctx.spell("context")}.`,
    );
  const text = decodeText(await readBytes(from, LIMITS.notes), path ?? "standard input");
  const prompts = promptsIn(text.normalize());
  const texts = (wanted: Prompt["kind"]): string[] =>
    prompts.filter(({ kind }) => kind === wanted).map(({ text }) => text);
  return {
    source: path ? "file" : "stdin",
    path,
    sha256: sha256(text),
    prompts,
    headings: texts("heading"),
    questions: texts("question"),
    terms: termsIn(prompts),
  };
}
