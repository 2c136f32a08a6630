import type { Operations } from "../../../generated/types.js";
import type { Context } from "../../core/context.js";
import { hostName } from "../../core/url.js";
import { runJob } from "../../engine/jobs/run.js";
import type { Operation } from "../invoke.js";
import { presentResearch, type ResearchView } from "./present.js";

const LONGEST_FOCUS = 240;

function focusOn(terms: string[]): string {
  if (terms.length === 0) return "";
  const suffix = ` (focus: ${terms.join(", ")})`;
  return suffix.length <= LONGEST_FOCUS ? suffix : focusOn(terms.slice(0, -1));
}

/** What the user's notes add. Only the terms in the query leave the machine. */
async function steer(input: Operations["research"]["filled"], ctx: Context): Promise<ResearchView & { query: string }> {
  const { contextMode: mode } = input;
  const query = input.query.trim();
  if (input.context === undefined && !input.contextStdin) return { query };
  const { readNotes } = await import("../notes.js");
  const { source, sha256, path, headings, questions, terms } = await readNotes(input, ctx);
  const derived = { headings: headings.length, questions: questions.length, terms: terms.length };
  return {
    query: mode === "organize" ? query : query + focusOn(terms),
    context: { source, sha256, mode, derived, path },
    outline: mode === "bias" ? undefined : headings,
  };
}

export const run: Operation<"research"> = async (input, ctx) => {
  const { query: asked, timeout, detach, dryRun, ...flags } = input;
  const { model, outputLength, citationFormat, domain, maxChars, noCache } = flags;
  const view = { ...(await steer(input, ctx)), model, maxChars };
  const { query } = view;
  const request = { query, outputLength, citationFormat, domain: domain && hostName(domain) };
  const typed = { ...request, model, domain };
  const rerun = { query: asked, ...flags };
  return runJob(
    ctx,
    { kind: "research", request, typed, rerun, view, model, timeout, detach, dryRun, noCache },
    (research) => presentResearch(research, view),
  );
};
