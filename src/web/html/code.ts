// Listings of code, as syntax highlighters lay them out.
import { find, HOLDS, type Node, textOf, walk } from "./node.js";

const GUTTER = /line-?(num|no)|gutter|(^|[\s_-])(lnt?|num|nums|numbers?|gl)($|[\s_-])/i;
const CONTROL = /copy|clipboard|toolbar/i;
const LINE = /(^|[\s_-])line($|\s)/;
const NAMED_LANGUAGE =
  /(?:^|\s)(?:(?:lang|language|highlight(?:-source|-text)?|mw-highlight-lang|src)-|brush:\s*)([\w+#]+(?:-(?:c|session|repl))?)(?![\w+#])/i;
const BARE_LANGUAGE =
  /^(?:sourceCode|hljs|highlight|syntaxhighlighter|code|rust) +([a-z][a-z\d+#]*)(?:\s|$)|^([a-z][a-z\d+#]*) hljs$/;
const NOT_A_LANGUAGE =
  /^(none|default|plain|plaintext|text|txt|nohighlight|undefined|auto|highlight|notranslate|code|block|wrapper|container|example)$/;

const onlyNumbers = (node: Node): boolean => !/[^\d\s.:|]/.test(textOf(node));

/** A gutter or a button holds few nodes between itself and its text, so a deep listing is never searched twice. */
const isShallow = (node: Node): boolean => !node.first?.first?.first?.first?.first;

function isDecoration(node: Node): boolean {
  if (node.kind === "none" || node.tag === "button") return true;
  const { className } = node;
  if (node.tag === "code" || node.tag === "pre") return false;
  if (CONTROL.test(className) && node.size < 40 && !(node.holds & HOLDS.code)) return true;
  const isMarked = GUTTER.test(className) || /user-select:\s*none/.test(node.attribute("style") ?? "");
  // A highlighter also calls a literal a "number", but never at the start of a line.
  return isMarked && !/token|hljs-number|cm-number/.test(className) && isShallow(node) && onlyNumbers(node);
}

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
      else if ((atLineStart || lineEnded || !GUTTER.test(node.className)) && isDecoration(node)) return false;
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
    (GUTTER.test(numbers.className) && (first.holds & HOLDS.code || /code/.test(first.className)));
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
