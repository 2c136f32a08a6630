import type { SearchResult } from "../../../generated/types.js";
import { ellipsize } from "../../core/text.js";
import { markdownLink } from "../../markdown/link.js";
import { wrap } from "./format.js";
import type { TextForms, View } from "./view.js";

const badge = ({ occurrences = 1 }: SearchResult): string => (occurrences > 1 ? ` ×${occurrences}` : "");

function forTerminal(result: SearchResult, { paint, width }: View): string {
  const { rank, title = "", url = "", summary, source, date } = result;
  const indent = "    ";
  const byline = [source, date].filter(Boolean).join(" · ");
  return [
    `${paint.cyan(`${rank}.`.padStart(3))} ${paint.bold(width ? ellipsize(title, width - 8) : title)}${paint.yellow(badge(result))}`,
    indent + paint.blue(url),
    summary && wrap(summary, indent, width && Math.min(width, 110)),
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
