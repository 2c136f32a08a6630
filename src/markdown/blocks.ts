// Walks a page's blocks without keeping the parser's tokens, which take many times the memory of the page.
import type { Env, Token } from "markdown-it";
import { parser } from "./parser.js";

type Content =
  | { kind: "heading"; level: number; source: string }
  | { kind: "paragraph"; source: string }
  | { kind: "code"; fenced: boolean; info: string; source: string }
  | { kind: "table"; rows: string[][] }
  | { kind: "frontMatter"; source: string };

/** A block that holds no other. `source` and `rows` lack the markers of the lists and quotes around it. */
export type Block = Content & {
  /** The offsets of its whole lines, the last line ending included. */
  start: number;
  end: number;
  /** How many list items it is inside. */
  depth: number;
  /** "-" or "3.", if it opens a list item. */
  marker?: string;
};

/** Finds where each line starts. Lines must be asked for in order. */
function lineFinder(text: string): (line: number) => number {
  const ending = /\r\n?|\n|$/g;
  let reached = 0;
  return (line) => {
    for (; reached < line; reached++) ending.test(text);
    return ending.lastIndex;
  };
}

function eachToken(source: string, env: Env, visit: (token: Token) => void): void {
  // A token is filled in after it is pushed, so each is visited when the next arrives.
  let last: Token | undefined;
  const push = (token?: Token): void => {
    if (last) visit(last);
    last = token;
  };
  parser.block.parse(source, parser, env, { length: 0, push } as unknown as Token[]);
  push();
}

/** Visits each block in order. `env` holds the page's link definitions, for parsing what is inside a block. */
export function eachBlock(markdown: string, visit: (block: Block, env: Env) => void): void {
  const source = markdown.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const startOf = lineFinder(markdown);
  // The budget stops a long address from being multiplied by many references to it.
  const env: Env = { referenceBudget: Math.max(2 ** 20, source.length * 4) };
  if (source.includes("]:")) eachToken(source, env, () => {});

  let [depth, level] = [0, 0];
  let marker: string | undefined;
  let heading: Token | undefined;
  const cells: string[] = [];
  let table: { opening: Token; rows: string[][] } | undefined;
  const emit = ({ map }: Token, content: Content): void => {
    const [first, next] = map as [number, number];
    visit(Object.assign(content, { start: startOf(first), end: startOf(next), depth, marker }), env);
    marker = undefined;
  };
  eachToken(source, env, (token) => {
    const { type, content } = token;
    if (type === "inline") {
      if (table) cells.push(content);
      else if (heading) emit(heading, { kind: "heading", level, source: content });
      else emit(token, { kind: "paragraph", source: content });
      heading = undefined;
    } else if (type === "heading_open") [heading, level] = [token, Number(token.tag[1])];
    else if (type === "fence" || type === "code_block") {
      emit(token, { kind: "code", fenced: type === "fence", info: token.info.trim(), source: content });
    } else if (type === "front_matter") emit(token, { kind: "frontMatter", source: content });
    else if (type === "table_open") table = { opening: token, rows: [] };
    else if (type === "tr_close") table?.rows.push(cells.splice(0));
    else if (type === "table_close" && table) {
      emit(table.opening, { kind: "table", rows: table.rows });
      table = undefined;
    } else if (type === "list_item_open") [depth, marker] = [depth + 1, token.info ? `${token.info}.` : "-"];
    else if (type === "list_item_close") [depth, marker] = [depth - 1, undefined];
  });
}
