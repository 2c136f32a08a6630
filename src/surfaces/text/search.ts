import type { SearchResult } from "../../../generated/types.js";
import { ellipsize } from "../../core/text.js";
import { markdownLink } from "../../markdown/link.js";
import { wrap } from "./format.js";
import type { TextForms, View } from "./view.js";

const WIDEST = 110;
/** Some providers' summaries run to a screenful each. */
const GLIMPSE_LINES = 3;

const badge = ({ occurrences = 1 }: SearchResult): string => (occurrences > 1 ? ` ×${occurrences}` : "");

function forTerminal(result: SearchResult, { paint, width, input }: View): string {
  const { rank, title = "", url = "", summary, source, date } = result;
  const indent = "    ";
  const room = width && Math.min(width, WIDEST);
  const wantsText = input?.contentSize === "high" || input?.maxSummary !== undefined;
  const glimpse = room && !wantsText ? GLIMPSE_LINES * (room - 12) : undefined;
  const byline = [source, date].filter(Boolean).join(" · ");
  return [
    `${paint.cyan(`${rank}.`.padStart(3))} ${paint.bold(width ? ellipsize(title, width - 8) : title)}${paint.yellow(badge(result))}`,
    indent + paint.blue(url),
    summary && wrap(ellipsize(summary, glimpse), indent, room),
    byline && indent + paint.dim(byline),
  ]
    .filter(Boolean)
    .join("\n");
}

const LINES: Record<View["mode"], (result: SearchResult, view: View) => string> = {
  compact: (result) => `${result.title}${badge(result)} — ${result.url}`,
  refs: (result) => `[${result.rank}]${badge(result)} ${result.title} — ${result.url}`,
  markdown: (result) =>
    `${result.rank}. ${markdownLink(result.title ?? "", result.url ?? "")}${badge(result)}${result.summary ? `\n${wrap(result.summary, "   ")}` : ""}`,
  tty: forTerminal,
};

export default {
  search(value, view) {
    const results = Array.isArray(value) ? value : value.results;
    if (view.mode === "tty" && results.length === 0) return view.paint.dim("No results.");
    return results.map((result) => LINES[view.mode](result, view)).join(view.mode === "tty" ? "\n\n" : "\n");
  },
} satisfies TextForms;
