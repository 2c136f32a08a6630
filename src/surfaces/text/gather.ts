import type { Gathered } from "../../../generated/types.js";
import { markdownLink } from "../../markdown/link.js";
import type { TextForms, View } from "./view.js";

type Source = Gathered["sources"][number];

const BLANK_LINE_LENGTH = "\r\n\r\n".length;

function citation({ id, title, url }: Source, { mode, paint }: View): string {
  if (mode === "markdown") return `## [${id}] ${markdownLink(title, url)}`;
  if (mode === "tty") return `${paint.cyan(`[${id}]`)} ${paint.bold(title)}\n${paint.blue(url)}`;
  return `[${id}] ${title} — ${url}`;
}

function quoted(passages: Gathered["passages"], { mode, paint }: View): string[] {
  return passages.flatMap(({ heading, text, offset }, index) => {
    const before = passages[index - 1];
    if (!heading || heading === before?.heading) {
      const skips = before && offset - before.offset - before.text.length > BLANK_LINE_LENGTH;
      return skips ? [paint.dim("[…]"), text] : [text];
    }
    return [mode === "markdown" ? `### ${heading}` : paint.dim(`§ ${heading}`), text];
  });
}

export default {
  gather({ sources, passages, skipped }, view) {
    if (view.mode === "refs" && sources.length > 0) return sources.map((source) => citation(source, view)).join("\n");
    const parts = sources.flatMap((source) => {
      const own = passages.filter((passage) => passage.source === source.id);
      return own.length > 0 || passages.length === 0 ? [citation(source, view), ...quoted(own, view)] : [];
    });
    const notes = skipped.map(({ url, code }) => `Skipped ${url} (${code})`);
    if (passages.length === 0) {
      const noPages = skipped.length > 0 ? "No page could be read." : "No results.";
      notes.unshift(sources.length > 0 ? "No passage matches the question." : noPages);
    }
    return [...parts, view.paint.dim(notes.join("\n"))].filter(Boolean).join("\n\n");
  },
} satisfies TextForms;
