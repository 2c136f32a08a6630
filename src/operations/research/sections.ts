import type { ResearchResult } from "../../../generated/types.js";
import { getOrCreate } from "../../core/context.js";
import { headingsOf } from "../../markdown/headings.js";

type Section = ResearchResult["sections"][number];

const SOURCE_LIST = /^(source|reference|citation)s?:?$/i;
const NO_MATCH = "(no matching section in the provider report)";

/** The report cut at every heading, less its own list of sources. */
export function sectionsOf(report: string): Section[] {
  const headings = headingsOf(report);
  const lead = report.slice(0, headings[0]?.offset).trim();
  const sections = headings.map(({ text, bodyOffset }, index) => ({
    heading: text,
    body: report.slice(bodyOffset, headings[index + 1]?.offset).trim(),
  }));
  return [
    ...(lead ? [{ heading: "", body: lead }] : []),
    ...sections.filter(({ heading }) => !SOURCE_LIST.test(heading)),
  ];
}

/** Letters and digits of any script. A heading with none is compared as it stands. */
function matchKey(heading: string): string {
  const lower = heading.normalize("NFKC").toLowerCase();
  return lower.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join("-") ?? lower;
}

/** One section for each of the user's headings, then the report's other sections. */
export function organize(sections: Section[], headings: string[]): Section[] {
  const unused = new Map<string, string[]>();
  for (const { heading, body } of sections) getOrCreate(unused, matchKey(heading), () => []).push(body);
  const wanted = headings.map((heading) => {
    const bodies = unused.get(matchKey(heading));
    unused.delete(matchKey(heading));
    return { heading, body: bodies?.filter(Boolean).join("\n\n") ?? NO_MATCH };
  });
  return [...wanted, ...sections.filter(({ heading }) => unused.has(matchKey(heading)))];
}
