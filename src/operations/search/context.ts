import type { Context } from "../../core/context.js";
import { plural } from "../../core/text.js";
import { type NotesInput, readNotes } from "../notes.js";

const MAX_SUB_QUERIES = 8;
const LONGEST_HEADING = 60;
/** A heading this short, such as "Threats", means little without the query. */
const BARE_HEADING_WORDS = 3;

const wordsIn = (text: string): number =>
  [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)].filter(({ isWordLike }) => isWordLike)
    .length;

/** The user's query and those derived from their notes. Nothing else of the notes leaves the machine. */
export async function queriesFromNotes(query: string, input: NotesInput, ctx: Context) {
  const { source, path, sha256, prompts, headings, questions, terms } = await readNotes(input, ctx);
  const usable = prompts.filter(({ kind, text }) => kind === "question" || text.length <= LONGEST_HEADING);
  const subQueries = usable.slice(0, MAX_SUB_QUERIES).map(({ kind, text }) => {
    const isBare =
      kind === "heading" && wordsIn(text) <= BARE_HEADING_WORDS && !text.toLowerCase().includes(query.toLowerCase());
    return isBare ? `${query} ${text}` : text;
  });
  if (usable.length === 0) ctx.notice("The context has no headings or questions, so only the query is searched.");
  if (usable.length > MAX_SUB_QUERIES) {
    ctx.notice(
      `${plural(usable.length - MAX_SUB_QUERIES, "sub-query", "sub-queries")} past the first ${MAX_SUB_QUERIES} dropped.`,
    );
  }
  const derived = {
    headings: headings.length,
    questions: questions.length,
    terms: terms.length,
    subQueries: subQueries.length,
  };
  return { queries: [...new Set([query, ...subQueries])], context: { source, path, sha256, derived } };
}
