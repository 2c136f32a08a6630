import type { Env, StateInline } from "markdown-it";
import { eachBlock } from "./blocks.js";
import { pieces, tokenize } from "./inline.js";
import { parser } from "./parser.js";

type Span = [start: number, end: number];

const HAS_IMAGE = /!\[|<img\s/i;
const IMAGE_START = /!\[|<img\s|\[\s{0,9}(?=!\[|<img\s)/iy;
const LABEL_END = /\s{0,9}\]/y;

function matchEnd(pattern: RegExp, text: string, index: number): number | undefined {
  pattern.lastIndex = index;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

function tokenEnd(state: StateInline, start: number): number {
  const { pos } = state;
  state.pos = start;
  parser.inline.skipToken(state);
  const end = state.pos;
  state.pos = pos;
  return end;
}

/** Tokens have no offsets, so this rule steps over each image itself, and over a link that holds nothing else. */
function skipImage(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state;
  const spans = state.env.imageSpans as Span[] | undefined;
  const inner = spans && !silent ? matchEnd(IMAGE_START, src, pos) : undefined;
  if (inner === undefined) return false;
  const end = tokenEnd(state, pos);
  if (end === pos + 1 || (src[pos] === "[" && !matchEnd(LABEL_END, src, tokenEnd(state, inner)))) return false;
  spans?.push([pos, end]);
  state.pos = end;
  return true;
}

parser.inline.ruler.before("link", "skip_image", skipImage);

function strip(piece: string, env: Env): string {
  const imageSpans: Span[] = [];
  tokenize(piece, { ...env, imageSpans });
  let [kept, from] = ["", 0];
  for (const [start, end] of imageSpans) {
    kept += piece.slice(from, start);
    const spareSpace = piece[end] === " " && /^\s?$/.test(piece[start - 1] ?? "");
    from = end + Number(spareSpace);
  }
  return kept + piece.slice(from);
}

/** The same Markdown without its images. Nothing else is rewritten, and code is left alone. */
export function withoutImages(markdown: string): string {
  if (!HAS_IMAGE.test(markdown)) return markdown;
  const parts: string[] = [];
  let from = 0;
  eachBlock(markdown, ({ kind, start, end }, env) => {
    const source = markdown.slice(start, end);
    if (kind === "code" || kind === "frontMatter" || !HAS_IMAGE.test(source)) return;
    const stripped = Array.from(pieces(source), (piece) => strip(piece, env)).join("");
    // A line that held only images goes with them, so that it does not split its paragraph.
    const lines = stripped.split(/(?<=\n)/).filter((line) => /\S/.test(line));
    parts.push(markdown.slice(from, start), lines.join(""));
    from = lines.length > 0 ? end : (matchEnd(/\r?\n/y, markdown, end) ?? end);
  });
  return parts.join("") + markdown.slice(from);
}
