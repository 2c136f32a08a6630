// A folder of pages with their main content marked, and the score of an extraction against them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { hasFault } from "../src/core/errors.js";
import type { Model } from "../src/web/content/model.js";
import { htmlContent } from "../src/web/html/index.js";

export interface MarkedPage {
  id: string;
  url: string;
  /** Such as "article" or "forum". */
  type: string;
  /** The main content. */
  text: string;
  html(): string;
}

const unzipped = (...path: string[]): string => gunzipSync(readFileSync(join(...path))).toString();

/** The folder holds `truth.jsonl.gz`, one `{id, url, type, text}` a line, and `html/ID.html.gz`. */
export function markedPages(folder: string): MarkedPage[] {
  const lines = unzipped(folder, "truth.jsonl.gz").trim().split("\n");
  return lines.map((line) => {
    const page = JSON.parse(line);
    return { ...page, html: () => unzipped(folder, "html", `${page.id}.html.gz`) };
  });
}

export const PAGE_URL = "https://example.com/page";

/** A page's Markdown, or nothing if the reader refuses the page. */
export async function readMarked(html: string, model?: Model): Promise<string> {
  try {
    return (await htmlContent(html, new URL(PAGE_URL), model).page()).content ?? "";
  } catch (error) {
    if (hasFault(error, "target")) return "";
    throw error;
  }
}

export const tokensOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

/** The harmonic mean of precision and recall over bags of words. Images, link targets and tags are not words. */
export function wordF1(markdown: string, truth: string): number {
  const prose = markdown.replace(/!\[[^\]]*\]\([^)]*\)|\]\([^)]*\)|<\/?[a-z][^>]*>/g, " ").replace(/\\(?=[_*])/g, "");
  const [found, wanted] = [tokensOf(prose), tokensOf(truth)];
  const unmatched = new Map<string, number>();
  for (const token of wanted) unmatched.set(token, (unmatched.get(token) ?? 0) + 1);
  let matched = 0;
  for (const token of found) {
    const left = unmatched.get(token) ?? 0;
    if (left > 0) matched++;
    unmatched.set(token, left - 1);
  }
  return found.length + wanted.length > 0 ? (2 * matched) / (found.length + wanted.length) : 1;
}

/** The mean score of all pages, and of each type. */
export function meansByType(scores: { type: string; score: number }[]): Record<string, number> {
  const types = ["all", ...new Set(scores.map(({ type }) => type).sort())];
  return Object.fromEntries(
    types.map((type) => {
      const own = scores.filter((page) => type === "all" || page.type === type);
      return [type, Number((own.reduce((sum, { score }) => sum + score, 0) / own.length).toFixed(4))];
    }),
  );
}
