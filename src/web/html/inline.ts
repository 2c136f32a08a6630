// One paragraph of Markdown, gathered piece by piece. It is escaped at the end, when each piece's neighbours are known.

export interface Mark {
  /** The element that it stands for. */
  owner: object;
  open: string;
  close: string;
  /** Where its opening piece is, once some text has called for it. */
  at?: number;
}

interface Piece {
  kind: "text" | "code" | "markup" | "open" | "close";
  text: string;
  /** Of text: whether it is inside a link. Of a closing piece: where the opening one is. */
  inLink?: boolean;
  opener?: number;
}

const SPECIAL = /[\\`*_[\]<&~]/;
const MEANINGFUL =
  /\\(?=[!-/:-@[-`{-~\n]|$)|`|(?<! )\*|\*(?! )|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|\](?=[(:])|<(?=[a-zA-Z/!?]|$)|&(?=#?\w{1,32};)|~(?=~)|(?<=~)~|(?<=^|\s)~(?=[^\s~]{1,40}~)/gu;
const TEX =
  /(\$\$[^$]{1,2000}\$\$|\\\((?:[^\\]|\\[^()]){1,1000}\\\)|\\\[(?:[^\\]|\\[^[\]]){1,2000}\\\]|\$[^\s$](?:[^$]{0,300}[^\s$])?\$(?!\d))/;
const BLOCK_START = /^(?:#{1,6}(?= |$)|>|[-+*](?= |$)|-(?=[- |:]*$)|=(?==* *$)|\|(?=[- |:]+$))/gm;
const LIST_NUMBER = /^(\d{1,9})([.)])(?= |$)/gm;
const WORD = /[\p{L}\p{N}]/u;
const UNUSUAL_SPACE = /[^\S ]| {2}|[\u00ad\u200b]/;
/** Two texts that a page's style sets apart and its markup does not, as in `<span>Price</span><span>Free</span>`. */
const RUN_TOGETHER = /^(?:[\p{Ll}\d.,:!?)%][\p{Lu}$€£]|\p{Ll}\d|\d\p{Ll})$/u;

export function escapeText(text: string, inLink?: boolean): string {
  if (!SPECIAL.test(text)) return text;
  const escaped = text.replace(MEANINGFUL, "\\$&");
  return inLink ? escaped.replace(/\\.|[[\]]/g, (found) => (found.length > 1 ? found : `\\${found}`)) : escaped;
}

/** Leaves alone the TeX that a script would have typeset. */
const escapeAroundTex = (text: string, inLink?: boolean): string =>
  text
    .split(TEX)
    .map((part, i) => {
      if (i % 2 === 0 || /<[a-z/!]+>|\]\(/i.test(part)) return escapeText(part, inLink);
      const fence = part[1] === "(" ? "$" : "$$";
      return part[0] === "$" ? part : fence + part.slice(2, -2).trim() + fence;
    })
    .join("");

/** Keeps text at the start of a line from opening a heading, quote, list or rule. */
export const escapeLineStarts = (text: string): string =>
  text.replace(BLOCK_START, "\\$&").replace(LIST_NUMBER, "$1\\$2");

export const destination = (url: string): string =>
  url.replace(/[\s()<>\\]/g, (found) => (found === "(" ? "%28" : found === ")" ? "%29" : encodeURIComponent(found)));

/** A run of backticks longer than any in the code. */
export function fenceFor(code: string, shortest: number): string {
  let length = shortest;
  for (const [run] of code.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return "`".repeat(length);
}

function codeSpan(code: string): string {
  const fence = fenceFor(code, 1);
  return fence.length > 1 ? `${fence} ${code} ${fence}` : fence + code + fence;
}

export class Inline {
  private readonly marks: Mark[] = [];
  private pieces: Piece[] = [];
  /** What goes before the next piece, if one comes. */
  private gap = "";
  private lastCharacter = "";
  private atSeam = false;

  constructor(private readonly hasTex: () => boolean) {}

  /** Does nothing inside another mark of its kind. */
  open(mark: Mark): void {
    if (!this.marks.some(({ open }) => open === mark.open)) this.marks.push(mark);
  }

  close(owner: object): void {
    if (this.marks[this.marks.length - 1]?.owner === owner) this.end(this.marks.pop() as Mark);
  }

  space(): void {
    this.gap ||= " ";
  }

  lineBreak(): void {
    this.gap = this.gap.includes("\n") ? "\n\n" : "\n";
  }

  /** One element ends here and the next one starts. */
  seam(): void {
    this.atSeam = true;
  }

  text(raw: string, kind: "text" | "code" = "text"): void {
    const spaced = UNUSUAL_SPACE.test(raw) ? raw.replace(/[\u00ad\u200b]/g, "").replace(/\s+/g, " ") : raw;
    const text = spaced.trim();
    if (spaced[0] === " " || (this.atSeam && kind === "text" && RUN_TOGETHER.test(this.lastCharacter + text[0])))
      this.space();
    if (!text) return;
    this.add(kind, text);
    if (spaced.endsWith(" ")) this.space();
  }

  markup(text: string): void {
    this.add("markup", text);
  }

  /** The paragraph so far. Marks that are still open go on in the next one, but a link is written only once. */
  take(): string {
    if (this.pieces.length === 0) return "";
    const { marks } = this;
    const linked = this.pieces.some(({ inLink }) => inLink);
    for (const mark of marks.toReversed()) this.end(mark);
    const link = marks.findIndex(({ open }) => open === "[");
    if (link >= 0 && linked) marks.splice(link, 1);
    const { pieces } = this;
    this.pieces = [];
    this.gap = "";
    for (const piece of pieces) {
      if (piece.kind === "code") piece.text = codeSpan(piece.text);
      if (piece.kind !== "text") continue;
      const isTex = /[$\\]/.test(piece.text) && this.hasTex();
      piece.text = (isTex ? escapeAroundTex : escapeText)(piece.text, piece.inLink);
    }
    pieces.forEach((piece, at) => {
      if (piece.kind === "close") settle(pieces, piece.opener as number, at);
    });
    return pieces.map(({ text }) => text).join("");
  }

  private end(mark: Mark): void {
    if (mark.at !== undefined) this.pieces.push({ kind: "close", text: mark.close, opener: mark.at });
    mark.at = undefined;
  }

  private push(kind: Piece["kind"], text: string): void {
    const last = this.pieces[this.pieces.length - 1];
    if (last?.kind === kind && kind !== "markup") last.text += text;
    else {
      const inLink = kind === "text" && this.marks.some(({ open, at }) => open === "[" && at !== undefined);
      this.pieces.push({ kind, text, inLink, opener: undefined });
    }
  }

  private add(kind: Piece["kind"], text: string): void {
    const { pieces, marks, gap } = this;
    if (gap === "\n\n") for (const mark of marks.toReversed()) this.end(mark);
    const last = pieces[pieces.length - 1];
    if (gap && last)
      this.push(
        gap === " " &&
          kind === "code" &&
          last.kind === kind &&
          marks.every(({ at }) => at !== undefined) &&
          !this.atSeam
          ? kind
          : "text",
        gap === "\n" ? "  \n" : gap,
      );
    for (const mark of marks) {
      if (mark.at !== undefined) continue;
      const before = pieces[pieces.length - 1];
      // `**a****b**` is not two bold texts, so the first one goes on.
      if (before?.kind === "close" && before.text === mark.close) mark.at = pieces.pop()?.opener;
      else mark.at = pieces.push({ kind: "open", text: mark.open }) - 1;
    }
    this.push(kind, text);
    this.gap = "";
    this.lastCharacter = text[text.length - 1] as string;
    this.atSeam = false;
  }
}

/** Makes sure that a pair of marks means what it should beside its neighbours, or else leaves it out. */
function settle(pieces: Piece[], from: number, to: number): void {
  const [before, opener, first] = [pieces[from - 1], pieces[from] as Piece, pieces[from + 1]];
  const [last, closer, after] = [pieces[to - 1], pieces[to] as Piece, pieces[to + 1]];
  if (opener.text === "[") {
    if (before?.kind === "text" && before.text.endsWith("!")) before.text = `${before.text.slice(0, -1)}\\!`;
    return;
  }
  const isWord = (character = ""): boolean => WORD.test(character);
  const fails = (outside?: string, inside?: string): boolean =>
    outside !== undefined && !/[\s\p{P}\p{S}]/u.test(outside) && !isWord(inside);
  const touches = before?.kind === "close" && before.text[0] === opener.text[0];
  if (touches || fails(before?.text.at(-1), first?.text[0]) || fails(after?.text[0], last?.text.at(-1)))
    opener.text = closer.text = "";
}
