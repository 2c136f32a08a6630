// One pass that settles how each element is read, before anything is judged or written.
import { codeOf, isCopyButton, isLineNumbers, numberedCode } from "./code.js";
import { formulaOf, mayBeFormula } from "./math.js";
import { HOLDS, headingLevel, type Node, textOf, walk } from "./node.js";
import type { Tree } from "./parse.js";
import { isDataTable, rowsOf } from "./table.js";

/** Labels for screen readers, icon fonts, edit links, and the drawings that MathJax puts beside a formula's source. */
const ORNAMENT =
  /(^|\s)(sr-only|visually-?hidden|screen-reader-(text|only)|material-(icons|symbols)[\w-]*|mw-editsection|headerlink|MathJax(_\w+)?)(\s|$)/;
const HIDING_STYLE = /display:\s*none|visibility:\s*hidden/i;
const SHORT_LABEL = 80;
/** A longer one is likely to be the rest of its paragraph, behind "Read more". */
const SHORT_HIDDEN_TEXT = 300;
/** Searching inside wrappers of formulas stops at this many within one another. */
const MAX_WRAPPERS = 3;

function isHidden({ attributes }: Node): boolean {
  for (let i = 0; i < attributes.length; i += 2) {
    const value = attributes[i + 1] as string;
    if (attributes[i] === "hidden" ? value !== "until-found" : attributes[i] === "style" && HIDING_STYLE.test(value))
      return true;
  }
  return false;
}

/** A link to its own heading, such as "¶" or "#". */
const isPermalink = (node: Node): boolean =>
  node.tag === "a" &&
  node.size <= 2 &&
  /^\s*[#¶§🔗\u200b]\s*$/u.test(node.first?.text || node.first?.first?.text || "");

function isOrnament(node: Node): boolean {
  if (node.className && ORNAMENT.test(node.className))
    return (
      node.className.includes("MathJax") ||
      (node.size <= SHORT_LABEL && node.tag !== "h1" && !(node.holds & HOLDS.code))
    );
  // A gutter that lies beside its listing.
  if (node.tag === "div" && node.className.includes("line-num") && !(node.holds & HOLDS.code) && isLineNumbers(node))
    return true;
  return (
    isPermalink(node) || isCopyButton(node) || (node.hidden && node.kind === "inline" && node.size <= SHORT_HIDDEN_TEXT)
  );
}

/** React sends late content in a hidden `S:n` at the end of the page, for a script to put in place of `B:n` or `P:n`. */
function placeStreamedContent({ root, all }: Tree): void {
  const slots = new Map(all("template").map((slot) => [slot.attribute("id")?.replace(/\b[BP]:/, "S:"), slot]));
  if (slots.size === 0) return;
  // Only into a slot that came earlier, so that nothing ends up inside itself.
  const moves: [Node, Node][] = [];
  const seen = new Set<Node>();
  walk(root, {
    enter(node) {
      if (node.tag === "template") seen.add(node);
      const id = node.tag === "div" && isHidden(node) ? node.attribute("id") : undefined;
      const slot = id?.includes("S:") && slots.get(id);
      if (slot && seen.delete(slot)) moves.push([node, slot]);
      return true;
    },
  });
  for (const [content, slot] of moves) {
    Object.assign(slot, { tag: "div", kind: "block", first: content.first, last: content.last });
    for (let child = content.first; child; child = child.next) child.parent = slot;
    content.first = content.last = undefined;
  }
}

function holdsOf(node: Node): number {
  const { tag, kind } = node;
  if (kind === "inline")
    return tag === "a" ? HOLDS.link : tag === "img" ? HOLDS.image : tag === "br" ? HOLDS.lineBreak : 0;
  if (kind === "code") return HOLDS.block | HOLDS.code;
  return HOLDS.block | (tag === "table" ? HOLDS.table : headingLevel(node) ? HOLDS.heading : 0);
}

function makeCode(node: Node, code: string): void {
  node.text = code.replace(/^\s*\n/, "").trimEnd();
  node.kind = node.text ? "code" : "none";
}

function settleTable(table: Node): void {
  if (table.holds & HOLDS.table) return;
  const rows = rowsOf(table);
  const code = numberedCode(rows);
  if (code !== undefined) makeCode(table, code);
  else if (isDataTable(table, rows)) table.kind = "table";
}

/** A `<code>` of several lines that is all there is in its block. */
const isBareListing = (node: Node): boolean =>
  node.tag === "code" &&
  node.parent?.kind === "block" &&
  node.parent.size === 0 &&
  !node.next?.next &&
  !node.next?.first &&
  !node.next?.text.trim() &&
  (node.holds & (HOLDS.lineBreak | HOLDS.block)
    ? true
    : node.parent.tag === "div" && textOf(node).trim().includes("\n"));

export function tidy(tree: Tree): void {
  placeStreamedContent(tree);
  const wrappers: Node[] = [];
  let listing: Node | undefined;
  let inCode = 0;

  const addToParent = (node: Node): void => {
    const parent = node.parent as Node;
    parent.size += node.size;
    if (node.kind !== "text" && node.kind !== "math") parent.holds |= node.holds | holdsOf(node);
  };

  const takeFormula = (node: Node): boolean => {
    const formula = formulaOf(node);
    if (!formula?.tex) return false;
    node.kind = "math";
    node.text = formula.display ? `$$${formula.tex}$$` : `$${formula.tex}$`;
    node.size = node.text.length;
    addToParent(node);
    return true;
  };

  walk(tree.root, {
    enter(node) {
      if (node.kind === "text") {
        node.size = node.text.trim().length;
        addToParent(node);
        return false;
      }
      if (!listing && wrappers.length < MAX_WRAPPERS && mayBeFormula(node)) {
        if (takeFormula(node)) return false;
        if (node.kind !== "none") wrappers.push(node);
      }
      if (node.tag === "template" && node.attribute("shadowrootmode")) node.kind = "inline";
      if (node.kind === "none") return false;
      if (node.tag === "pre" || node.tag === "xmp") listing ??= node;
      if (node.tag === "code") inCode++;
      node.hidden = isHidden(node);
      return true;
    },
    leave(node) {
      if (node === wrappers[wrappers.length - 1]) wrappers.pop();
      if (node.tag === "code") inCode--;
      if (node === listing) {
        listing = undefined;
        makeCode(node, codeOf(node));
      } else if (isOrnament(node)) node.kind = "none";
      else if (!listing && node.tag === "table") settleTable(node);
      else if (!listing && !inCode && isBareListing(node)) makeCode(node, codeOf(node));
      if (node.kind !== "none") addToParent(node);
    },
  });
}
