// Cuts text into slices that join to the whole. Every MCP call comes through here, so it loads no Markdown parser.
import { invalid } from "../core/errors.js";
import { safeCut } from "../core/text.js";
import { reach } from "./tokens.js";

export interface Paging {
  offset?: number;
  maxTokens?: number;
  maxChars?: number;
}

export interface Slice {
  content: string;
  /** Present while more remains. */
  nextOffset?: number;
}

const LINE_END = /\n/g;
const SENTENCE_END = /[.!?।؟]["'”’)\]]{0,3}(?: |\r?\n)|[。！？][」』”）]?/g;
const WORD_END = /[ \t，、；]/g;
const FENCE = /^[ \t>]*(?:[-*+] +|\d+[.)] +)?(`{3,}(?!.*`)|~{3,})/;
const HEADING = /^#{1,6} /;
/** A line's start shows what it is. */
const LINE_HEAD = 200;
const LONGEST_CHARACTER = 64;

/** Where each block starts, then the text's end. A heading stays with what follows, and a fence stays whole. */
function* blockStarts(text: string): Generator<number> {
  let fence: string | undefined;
  let previous = "";
  let gap = false;
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = text.indexOf("\n", start) + 1 || text.length;
    const line = text.slice(start, Math.min(end, start + LINE_HEAD)).trimEnd();
    const marker = FENCE.exec(line)?.[1];
    if (fence) {
      if (marker?.startsWith(fence) && line.endsWith(marker)) fence = undefined;
      gap = true;
    } else if (line) {
      if ((gap || marker || HEADING.test(line)) && !HEADING.test(previous)) yield start;
      [fence, previous, gap] = [marker, line, false];
    } else gap = true;
  }
  yield text.length;
}

/** The last boundary between characters as a reader sees them, at or before `limit`, but always past `start`. */
function characterCut(text: string, start: number, limit: number): number {
  if (limit > start && /^[ -~]{2}$/.test(text.slice(limit - 1, limit + 1))) return limit;
  const from = safeCut(text, Math.max(start, limit - LONGEST_CHARACTER));
  const around = text.slice(from, safeCut(text, limit + LONGEST_CHARACTER));
  const { index, segment } = new Intl.Segmenter().segment(around).containing(limit - from) as Intl.SegmentData;
  if (index > 0) return from + index;
  return from === start ? start + segment.length : safeCut(text, limit);
}

/** The best place to end a piece that starts at `start` and may run to `limit`, which is inside the text. */
export function cutWithin(text: string, start: number, limit: number, isProse = false): number {
  const from = start + Math.floor((limit - start) / 2);
  const tail = text.slice(from, limit);
  // Prose may be wrapped in mid-sentence, whereas a line of code or a row is whole.
  for (const pattern of isProse ? [SENTENCE_END, LINE_END, WORD_END] : [LINE_END, SENTENCE_END, WORD_END]) {
    let cut = 0;
    for (const match of tail.matchAll(pattern)) cut = from + match.index + match[0].length;
    if (cut) return cut;
  }
  return characterCut(text, start, limit);
}

export function slice(text: string, { offset = 0, maxTokens = Infinity, maxChars = Infinity }: Paging): Slice {
  if (offset > text.length) {
    throw invalid(
      `The offset ${offset} is past the end of the content, which has ${text.length} characters`,
      "Use the nextOffset of the slice before, with the same other options, or start again from 0.",
    );
  }
  const limitFrom = (from: number): number => reach(text, from, maxTokens, Math.min(text.length, from + maxChars));
  const start = safeCut(text, offset);
  const limit = limitFrom(start);
  if (limit === text.length) return { content: text.slice(start) };

  let [last, next] = [start, text.length];
  for (next of blockStarts(text)) {
    if (next > limit) break;
    last = Math.max(last, next);
  }
  // A block that no slice could hold is cut anyway, so it may as well fill this one.
  const atBlock = last > start && (last - start >= (limit - start) / 2 || next <= limitFrom(last));
  const end = atBlock ? last : cutWithin(text, start, limit);
  return { content: text.slice(start, end), ...(end < text.length && { nextOffset: end }) };
}
