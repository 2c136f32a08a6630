import type { ResearchRequest } from "./tasks.js";

const LENGTH = {
  short: "Keep the report short, with the main findings only.",
  standard: undefined,
  long: "Write a long report that covers the subject in depth.",
};
const STYLE = { numbered: undefined, mla: "MLA", apa: "APA", chicago: "Chicago" };

/** The length and citation format as an instruction, for a provider that has no fields for them. */
export function styleInstruction({
  outputLength = "standard",
  citationFormat = "numbered",
}: ResearchRequest): string | undefined {
  const style = STYLE[citationFormat];
  return [LENGTH[outputLength], style && `Cite sources in ${style} style.`].filter(Boolean).join(" ") || undefined;
}
