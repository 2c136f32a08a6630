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
  /\\(?=[!-/:-@[-`{-~\n]|$)|`|(?<! )\*|\*(?! )|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|\](?=[(:])|<(?=[a-zA-Z/!?]|$)|&(?=#?\w{1,32};)|~(?=~|$)|(?<=~|^)~|(?<=^|\s)~(?=[^\s~]{1,40}~)/gu;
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

const isEmphasis = ({ kind, text }: Piece): boolean => (kind === "open" || kind === "close") && /^[*~]/.test(text);

/** Whether Markdown would take this mark for one. `outward` is the step that leads away from the marked text. */
function isHeeded(pieces: Piece[], at: number, outward: 1 | -1): boolean {
  let beyond = at + outward;
  while (pieces[beyond] && isEmphasis(pieces[beyond] as Piece)) beyond += outward;
  const [outside, inside] = [pieces[beyond], pieces[at - outward]];
  if (outside?.kind !== "text" || /[\s\p{P}\p{S}]/u.test(outside.text.at(outward > 0 ? 0 : -1) ?? "")) return true;
  return beyond === at + outward && inside?.kind === "text" && WORD.test(inside.text.at(outward > 0 ? -1 : 0) ?? "");
}

/** The pieces without the emphasis that Markdown would print as stars, as in `**Note:**text`. */
function settled(pieces: Piece[]): Piece[] {
  const unheeded = new Set<number>();
  pieces.forEach((piece, to) => {
    if (piece.opener === undefined || !isEmphasis(piece)) return;
    const before = pieces[piece.opener - 1];
    const touches = before?.kind === "close" && isEmphasis(before);
    if (touches || !isHeeded(pieces, piece.opener, -1) || !isHeeded(pieces, to, 1)) unheeded.add(piece.opener).add(to);
  });
  if (unheeded.size === 0) return pieces;
  const kept: Piece[] = [];
  pieces.forEach((piece, i) => {
    if (unheeded.has(i)) return;
    const last = kept.at(-1);
    if (last?.kind === piece.kind && (piece.kind === "text" || piece.kind === "code")) last.text += piece.text;
    else kept.push(piece);
  });
  return kept;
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
    return settled(pieces)
      .map(({ kind, text, inLink }, i, all) => {
        if (kind !== "text") return kind === "code" ? codeSpan(text) : text;
        const escaped = (/[$\\]/.test(text) && this.hasTex() ? escapeAroundTex : escapeText)(text, inLink);
        return all[i + 1]?.text === "[" ? escaped.replace(/!$/, "\\!") : escaped;
      })
      .join("");
  }

  private end(mark: Mark): void {
    if (mark.at !== undefined) this.pieces.push({ kind: "close", text: mark.close, opener: mark.at });
    mark.at = undefined;
  }

  private push(kind: Piece["kind"], text: string): void {
    const last = this.pieces[this.pieces.length - 1];
    if (last?.kind === kind) last.text += text;
    else {
      const inLink = kind === "text" && this.marks.some(({ open, at }) => open === "[" && at !== undefined);
      this.pieces.push({ kind, text, inLink, opener: undefined });
    }
  }

  private add(kind: Piece["kind"], text: string): void {
    const { pieces, marks, gap } = this;
    if (gap === "\n\n") for (const mark of marks.toReversed()) this.end(mark);
    const last = pieces[pieces.length - 1];
    const isWithinCode = kind === "code" && last?.kind === kind && gap === " " && !this.atSeam;
    if (gap && last) this.push(isWithinCode ? kind : "text", gap === "\n" ? "  \n" : gap);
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
