// The Debian GNU/Linux FAQ 11.1 (by its authors and translators, listed in the document) as one long Markdown page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findAll, textContent } from "domutils";
import { parseDocument } from "htmlparser2";
import { oneLine } from "../../src/core/text.js";

export const LANGUAGES = ["en", "de", "zh-cn"] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Part {
  /** "pkgtools:12" is that chapter's thirteenth part, in every language. */
  id: string;
  kind: "chapter" | "heading" | "prose" | "code";
  text: string;
  markdown: string;
}

const CHAPTERS =
  `basic-defs getting-debian choosing compatibility software ftparchives pkg-basics pkgtools uptodate kernel
  customizing support contributing redistributing nextrelease faqinfo`.split(/\s+/);

export const chapterFile = (folder: string, language: Language, chapter = CHAPTERS[0]): string =>
  join(folder, language === "en" ? "" : language, `${chapter}.${language}.html`);

export function readFaq(folder: string, language: Language): Part[] {
  return CHAPTERS.flatMap((chapter) => {
    const { children } = parseDocument(readFileSync(chapterFile(folder, language, chapter), "utf8"));
    return findAll(({ name }) => /^(h\d|p|pre)$/.test(name), children).map((element, index): Part => {
      const [id, raw] = [`${chapter}:${index}`, textContent(element)];
      if (element.name === "pre") return { id, kind: "code", text: raw.trim(), markdown: `~~~\n${raw.trim()}\n~~~` };
      if (element.name === "p") return { id, kind: "prose", text: oneLine(raw), markdown: oneLine(raw) };
      const level = Number(element.name[1]);
      const text = oneLine(raw).replace(/^(\d+\.)+ /, "");
      return { id, kind: level === 1 ? "chapter" : "heading", text, markdown: `${"#".repeat(level)} ${text}` };
    });
  });
}
