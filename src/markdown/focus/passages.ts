// Divides a page into the passages that are ranked.
import { type Block, eachBlock } from "../blocks.js";
import { cutWithin } from "../paging.js";
import { estimateTokens, reach } from "../tokens.js";

export interface Span {
  start: number;
  end: number;
}

/** A heading's line. */
export interface Title extends Span {
  level: number;
  /** Its Markdown without the marks. */
  source: string;
  parent?: Title;
}

export interface Passage extends Span {
  /** Which page it is on, and that page's Markdown. */
  page: number;
  markdown: string;
  tokens: number;
  title?: Title;
  /** The long block that it is a piece of. `head` and `foot` are a fence's lines or a table's header. */
  frame?: { kind: Block["kind"]; head: string; foot: string; start: number };
}

/** A shorter block says too little alone, so the next one joins it. */
const SHORTEST = 20;
const LONGEST = 150;

function frameOf(markdown: string, block: Block): NonNullable<Passage["frame"]> {
  const { kind, start, end } = block;
  const source = markdown.slice(start, end);
  const fenced = block.kind === "code" && block.fenced;
  const head = (kind === "table" ? /^.*\r?\n.*\r?\n/ : fenced ? /^.*\r?\n/ : undefined)?.exec(source)?.[0] ?? "";
  const lastLine = source.slice(source.trimEnd().lastIndexOf("\n") + 1);
  return { kind, start, head, foot: fenced && /^[\s>]*(`{3,}|~{3,})\s*$/.test(lastLine) ? lastLine : "" };
}

export function passagesOf(markdown: string, page: number, budget: number): Passage[] {
  const longest = Math.min(LONGEST, Math.ceil(budget / 2));
  const passages: Passage[] = [];
  let title: Title | undefined;
  const add = (start: number, end: number, frame?: Passage["frame"]): void => {
    passages.push({ page, markdown, start, end, tokens: estimateTokens(markdown, start, end), title, frame });
  };

  function addInPieces(block: Block): void {
    let frame = frameOf(markdown, block);
    const isAllFrame = block.start + frame.head.length >= block.end - frame.foot.length;
    if (isAllFrame || estimateTokens(frame.head) > budget / 3) frame = { ...frame, head: "", foot: "" };
    const end = block.end - frame.foot.length;
    for (let start = block.start + frame.head.length, cut = start; start < end; start = cut) {
      let limit = reach(markdown, start, longest, end);
      // The last two pieces share what is left, so that the last is not a scrap.
      if (limit < end) limit = Math.min(limit, start + Math.floor(((end - start) * 2) / 3));
      cut = limit < end ? cutWithin(markdown, start, limit, block.kind === "paragraph") : end;
      add(start, cut, frame);
    }
  }

  /** A heading with nothing under it, as in a list of headlines, is a passage itself. */
  function closeTitles(level: number): void {
    const last = title;
    while (title && title.level >= level) title = title.parent;
    if (!last || last === title || (passages.at(-1)?.start ?? -1) >= last.start) return;
    const outer = title;
    title = last.parent;
    add(last.start, last.end);
    title = outer;
  }

  eachBlock(markdown, (block) => {
    const { start, end } = block;
    const tokens = estimateTokens(markdown, start, end);
    if (block.kind === "heading" && tokens <= LONGEST) {
      closeTitles(block.level);
      title = { start, end, level: block.level, source: block.source, parent: title };
      return;
    }
    const last = passages.at(-1);
    const joins = last && !last.frame && last.title === title && last.tokens < SHORTEST;
    const joined = joins ? last.tokens + estimateTokens(markdown, last.end, end) : Infinity;
    if (last && joined <= longest) [last.end, last.tokens] = [end, joined];
    else if (tokens <= longest) add(start, end);
    else addInPieces(block);
  });
  closeTitles(0);
  return passages;
}
