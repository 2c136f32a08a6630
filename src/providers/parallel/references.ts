import type { Research } from "../../core/tasks.js";
import { oneLine } from "../../core/text.js";
import { citedReport, type FoundSource } from "../../markdown/cited-report.js";
import { headingsOf } from "../../markdown/headings.js";

const HEADING = /^(references|sources|citations)$/i;
const NUMBERED = /^\[?(\d+)[.\]] (.*)/;
/** A title can hold line breaks, so an entry runs up to the next number. */
const BETWEEN_ENTRIES = /\n(?=\[?\d+[.\]] )/;

/** Reads `*Title*. URL` or `[Title](URL)`. */
function sourceIn(entry: string): FoundSource {
  const [, linkText, linkUrl] = /^\[(.*?)\]\((https?:\S+)\)/.exec(entry) ?? [];
  if (linkUrl) return { title: linkText, url: linkUrl };
  const url = entry.match(/https?:\/\/\S+/g)?.at(-1);
  const title = entry.slice(0, url ? entry.lastIndexOf(url) : undefined).trim();
  return { title: title.replace(/^\*(.*)\*\.?$/, "$1").trim(), url };
}

/** Markers go by the numbered list that ends a long report. Its order is not that of the run's citations. */
export function withReferences(report: string, citations: FoundSource[]): Research {
  const list = headingsOf(report).findLast(({ text }) => HEADING.test(text));
  const entries = list ? report.slice(list.bodyOffset, list.end).split(BETWEEN_ENTRIES) : [];
  const listed = entries.flatMap((text) => {
    const [, id, entry = ""] = NUMBERED.exec(oneLine(text)) ?? [];
    return id ? { id, ...sourceIn(entry) } : [];
  });
  // A list with no addresses is part of the answer, such as the sources of a vitamin.
  if (!list || !listed.some(({ url }) => url)) {
    const numbered = citations.map((citation, index) => ({ ...citation, id: index + 1 }));
    return citedReport(report, numbered);
  }
  return citedReport((report.slice(0, list.offset) + report.slice(list.end)).trimEnd(), [...listed, ...citations]);
}
