// Listings of code, as syntax highlighters lay them out.
import { find, HOLDS, type Node, textOf, walk } from "./node.js";

const GUTTER = /line-?(num|no)|gutter|(^|[\s_-])lnt?($|[\s_-])/i;
/** Within a line these name a literal, so they count only on a cell. */
const GUTTER_CELL = /(^|[\s_-])(nums?|numbers?|gl)($|[\s_-])/;
const LINE = /(^|[\s_-])line($|\s)/;
const NAMED_LANGUAGE =
  /(?:^|\s)(?:(?:lang|language|highlight(?:-source|-text)?|mw-highlight-lang|src)-|brush:\s*)([\w+#]+(?:-(?:c|session|repl))?)(?![\w+#])/i;
const BARE_LANGUAGE =
  /^(?:sourceCode|hljs|highlight|syntaxhighlighter|code|rust) +([a-z][a-z\d+#]*)(?:\s|$)|^([a-z][a-z\d+#]*) hljs$/;
const NOT_A_LANGUAGE =
  /^(none|default|plain|plaintext|text|txt|nohighlight|undefined|auto|highlight|notranslate|code|block|wrapper|container|example)$/;

const onlyNumbers = (node: Node): boolean => !/[^\d\s.:|]/.test(textOf(node));

/** Gutters and buttons are small. Saying so keeps a deep page from being searched again at every level. */
function isSmall(node: Node, depth = 4): boolean {
  for (let child = node.first; child; child = child.next) if (depth === 0 || !isSmall(child, depth - 1)) return false;
  return true;
}

export function isLineNumbers(node: Node): boolean {
  const isMarked = GUTTER.test(node.className) || /user-select:\s*none/.test(node.attribute("style") ?? "");
  return isMarked && node.size > 0 && !LINE.test(node.className) && isSmall(node) && onlyNumbers(node);
}

export const isCopyButton = (node: Node): boolean =>
  node.size <= 30 &&
  (node.tag === "button" || /copy|clipboard/i.test(node.className)) &&
  isSmall(node) &&
  /^(\s|copy|copied!?|code|to clipboard)+$/i.test(textOf(node));

/** The lines of code within an element. */
export function codeOf(root: Node): string {
  let code = "";
  let atLineStart = true;
  let lineEnded = false;
  const add = (text: string): void => {
    if (lineEnded && !atLineStart && text[0] !== "\n" && text[0] !== "\r") code += "\n";
    code += text;
    atLineStart = text.endsWith("\n");
    lineEnded = false;
  };
  const isLine = (node: Node): boolean =>
    node.kind === "block" || LINE.test(node.className) || node.attribute("data-line") !== undefined;
  walk(root, {
    enter(node) {
      if (node.text || node.tag === "br") add(node.text || "\n");
      else if (node.tag === "button" || node.kind === "none") return false;
      else if ((atLineStart || lineEnded) && node.tag !== "code" && node.tag !== "pre" && isLineNumbers(node))
        return false;
      else if (node.kind === "block") lineEnded = true;
      return !node.text;
    },
    leave(node) {
      if (!isLine(node)) return;
      // A line with nothing in it, in a listing that has no line feeds of its own.
      if (!node.first && lineEnded && node.next?.kind !== "text") add(atLineStart ? "\n" : "\n\n");
      lineEnded = true;
    },
  });
  return code.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
}

/** The code of a table that only puts line numbers beside it. */
export function numberedCode(rows: Node[][]): string | undefined {
  const [numbers, first] = rows[0] ?? [];
  if (!numbers || !first || rows.some((cells) => cells.length !== 2)) return undefined;
  const isGutter =
    numbers.holds & HOLDS.code ||
    ((GUTTER.test(numbers.className) || GUTTER_CELL.test(numbers.className)) &&
      (first.holds & HOLDS.code || /code/.test(first.className)));
  if (!isGutter || !onlyNumbers(numbers)) return undefined;
  return rows.map(([, cell]) => codeOf(cell as Node).trimEnd()).join("\n");
}

function namedBy(node: Node): string | undefined {
  const bare = BARE_LANGUAGE.exec(node.className);
  const name =
    node.attribute("data-language") ??
    node.attribute("data-lang") ??
    NAMED_LANGUAGE.exec(node.className)?.[1] ??
    (node.tag === "pre" ? node.attribute("lang") : undefined) ??
    bare?.[1] ??
    bare?.[2];
  const language = name?.toLowerCase();
  return language && /^[\w+#.-]{1,30}$/.test(language) && !NOT_A_LANGUAGE.test(language) ? language : undefined;
}

/** The language named inside a listing, on it, or on one of its nearest wrappers. */
export function languageOf(listing: Node): string {
  const inner = find(listing, (node) => node.tag === "code" && namedBy(node) !== undefined);
  let node = inner ?? listing;
  for (let step = 0; step < 4 && node.parent; step++, node = node.parent) {
    // Further out, "lang-en" names the language of the prose.
    const language = node.size <= listing.size + 80 && namedBy(node);
    if (language) return language;
  }
  return "";
}
