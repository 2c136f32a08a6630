// What is inside a block: emphasis, code spans, links, images and stray HTML.
import type { Env, Token } from "markdown-it";
import { parser } from "./parser.js";

const MARKUP = /[*_~`[<&\\\n]/;
/** Each mark may become a token, so a block with more is parsed a piece at a time. */
const MARKS_IN_A_PIECE = 20_000;
/** Anything else in angle brackets, such as `List<T>`, is text. */
const TAG =
  /^<(?:!--|\/?(?:a|abbr|b|blockquote|br|center|code|d[dlt]|del|details|div|em|figcaption|figure|font|h[1-6r]|i|img|ins|kbd|li|mark|[ou]l|p|picture|pre|s|small|source|span|strong|su[bp]|summary|t[dhr]|table|tbody|thead|u)[\s/>])/i;

/** The source in pieces of bounded complexity, cut before a line or a link once one is long enough. */
export function* pieces(source: string): Generator<string> {
  let start = 0;
  if (source.length > MARKS_IN_A_PIECE) {
    let marks = 0;
    for (const { 0: mark, index } of source.matchAll(new RegExp(MARKUP, "g"))) {
      const tidy = mark === "\n" || (mark === "[" && source[index - 1] === " ");
      if (++marks < MARKS_IN_A_PIECE * (tidy ? 1 : 2)) continue;
      yield source.slice(start, index);
      [start, marks] = [index, 0];
    }
  }
  yield source.slice(start);
}

export function tokenize(piece: string, env: Env): Token[] {
  const tokens: Token[] = [];
  parser.inline.parse(piece, parser, env, tokens);
  return tokens;
}

export function textOfTokens(tokens: Token[]): string {
  return tokens
    .map(({ type, content, children }) => {
      if (type === "image") return textOfTokens(children ?? []);
      if (type === "softbreak" || type === "hardbreak") return "\n";
      if (type !== "html_inline" || !TAG.test(content)) return content;
      return /^<br/i.test(content) ? "\n" : /^<\/(?:t[dh]|li|p)>/i.test(content) ? " " : "";
    })
    .join("");
}

/** The words alone. A link gives its text and an image its description. */
export const inlineText = (source: string, env: Env): string =>
  MARKUP.test(source) ? Array.from(pieces(source), (piece) => textOfTokens(tokenize(piece, env))).join("") : source;
