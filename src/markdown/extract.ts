// A page's code, tables and links.
import type { Token } from "markdown-it";
import { oneLine } from "../core/text.js";
import { eachBlock } from "./blocks.js";
import { pieces, textOfTokens, tokenize } from "./inline.js";

export interface FoundLink {
  text: string | null;
  url: string;
}

const MAY_LINK = /[[<]|:\/\//;
const BARE_URL = /https?:\/\/[^\s<>"`\u2018-\u201f\u3000-\u303f\uff00-\uff20]+/gi;

export function codeOf(markdown: string): { language: string | null; code: string }[] {
  const found: ReturnType<typeof codeOf> = [];
  eachBlock(markdown, (block) => {
    if (block.kind !== "code" || !block.fenced) return;
    const language = /^\{?\.?([\w+#-]+)(?![\w+#=-])/.exec(block.info)?.[1] ?? null;
    found.push({ language, code: block.source.replace(/\n$/, "") });
  });
  return found;
}

/** `rows` counts lines, so the header and the separator too. */
export function tablesOf(markdown: string): { rows: number; markdown: string }[] {
  const found: ReturnType<typeof tablesOf> = [];
  eachBlock(markdown, ({ kind, start, end, marker }) => {
    if (kind !== "table") return;
    const lines = markdown
      .slice(start, end)
      .trimEnd()
      .split(/\r\n?|\n/)
      .map((line, index) => line.replace(index === 0 && marker ? /^[\s>]*\S+\s+/ : /^[\s>]+/, ""));
    found.push({ rows: lines.length, markdown: lines.join("\n") });
  });
  return found;
}

/** Drops the sentence's punctuation from the end of an address, but not a bracket that the address opened. */
function withoutPunctuation(url: string): string {
  const excess = (open: string, close: string): number => url.split(close).length - url.split(open).length;
  const spare: Record<string, number> = { ")": excess("(", ")"), "]": excess("[", "]") };
  let end = url.length;
  for (; end > 0; end--) {
    const last = url[end - 1] as string;
    if (!".,;:!?'".includes(last) && !((spare[last] ?? 0) > 0)) break;
    spare[last] = (spare[last] ?? 0) - 1;
  }
  return url.slice(0, end);
}

type Kind = "link" | "image" | "bare";

function eachLinkIn(tokens: Token[], visit: (kind: Kind, url: string, label: Token[]) => void): void {
  let inLink = false;
  // An escape or an entity splits an address over several tokens.
  let prose = "";
  tokens.forEach((token, index) => {
    if (token.type === "image") visit("image", String(token.attrGet("src")), [token]);
    if (token.type === "link_open") {
      let close = index;
      while (close < tokens.length && tokens[close]?.type !== "link_close") close++;
      const label = token.markup === "autolink" ? [] : tokens.slice(index + 1, close);
      visit("link", String(token.attrGet("href")), label);
    }
    if (token.type.startsWith("link_")) inLink = token.nesting > 0;
    const isProse = token.type.startsWith("text") || token.type === "html_inline";
    prose += isProse && !inLink ? token.content : " ";
  });
  for (const [url] of prose.matchAll(BARE_URL)) visit("bare", withoutPunctuation(url), []);
}

/** Links and images in page order, then addresses that stand bare in the prose. Each address appears once. */
export function linksOf(markdown: string, kinds: Kind[] = ["link", "image", "bare"]): FoundLink[] {
  const marked = new Map<string, string | null>();
  const bare = new Set<string>();
  const visit = (kind: Kind, url: string, label: Token[]): void => {
    if (!url || !kinds.includes(kind)) return;
    if (kind === "bare") bare.add(url);
    else if (!marked.get(url)) marked.set(url, oneLine(textOfTokens(label)) || null);
  };
  eachBlock(markdown, (block, env) => {
    if (block.kind === "code" || block.kind === "frontMatter") return;
    for (const source of block.kind === "table" ? block.rows.flat() : [block.source]) {
      if (MAY_LINK.test(source)) for (const piece of pieces(source)) eachLinkIn(tokenize(piece, env), visit);
    }
  });
  for (const url of bare) if (!marked.has(url)) marked.set(url, null);
  return Array.from(marked, ([url, text]) => ({ text, url }));
}
