// Writes a tidied tree as Markdown, leaving out what was dropped.
import type { Link } from "../../core/tasks.js";
import { oneLine } from "../../core/text.js";
import type { PageOptions } from "../document.js";
import { imageSource, linkTarget } from "./addresses.js";
import { languageOf } from "./code.js";
import { destination, escapeLineStarts, escapeText, fenceFor, Inline } from "./inline.js";
import { HOLDS, headingLevel, type Node, type Visitor, walk } from "./node.js";
import { type Grid, gridOf, rowsOf } from "./table.js";

export interface Setting extends PageOptions {
  base: URL;
  /** Whether the page has a script typeset the TeX in its text. */
  hasTex(): boolean;
  /** Collects the images that are met, written or not. */
  images: Link[];
}

/** A quotation or a list item. */
interface Container {
  owner: Node;
  /** Starts its first line, as `indent` does the others. */
  marker: string;
  indent: string;
  /** The outermost list around an item. */
  list?: Node;
  /** It is an item, and not the first of its list. */
  follows?: boolean;
  started?: boolean;
}

/** Each level indents every line within it, so deeper ones are written at this level. */
const MAX_NESTING = 12;
const EMPHASIS = new Map([
  ["b", "**"],
  ["strong", "**"],
  ["i", "*"],
  ["em", "*"],
  ["del", "~~"],
  ["s", "~~"],
  ["strike", "~~"],
]);
const CODE_TAGS = new Set(["code", "kbd", "samp", "tt"]);
const LISTS = new Set(["ul", "ol", "menu"]);

function gfmTable({ header, body }: Grid): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  // Short rows are filled out only as far as is cheap; Markdown reads them the same either way.
  const filled = (cells: string[]): string[] => cells.concat(header.slice(cells.length, cells.length + 20).fill(""));
  return [header, header.map(() => "---"), ...body.map(filled)].map(line).join("\n");
}

function tableAsList({ header, body }: Grid): string {
  const labelled = (cell: string, x: number): string =>
    cell && header[x] ? `${header[x].slice(0, 200)}: ${cell}` : cell;
  const rows = body.length > 0 ? body.map((cells) => cells.map(labelled)) : [header];
  return rows.map((cells) => `- ${escapeLineStarts(cells.filter(Boolean).join("; "))}`).join("\n");
}

class Writer implements Visitor {
  private readonly parts: string[] = [];
  private readonly inline: Inline;
  private readonly containers: Container[] = [];
  private readonly lists: { owner: Node; number?: number; hasItems?: boolean }[] = [];
  private heading: Node | undefined;
  private code: Node | undefined;
  private lastList: Node | undefined;
  private lastLeft: Node | undefined;

  /** A table's cell has to stay on one line. */
  constructor(
    private readonly setting: Setting,
    private readonly inCell = false,
  ) {
    this.inline = new Inline(setting.hasTex);
  }

  write(root: Node): string {
    walk(root, this);
    this.flush();
    return this.parts.slice(0, this.parts.at(-1) === "---" ? -2 : undefined).join("");
  }

  enter(node: Node): boolean {
    if (node.kind === "none") return false;
    if (node.dropped) {
      if ((node.kind !== "text" && node.kind !== "inline") || node.holds & HOLDS.block) this.endParagraph();
      return false;
    }
    switch (node.kind) {
      case "text":
        this.inline.text(node.text, this.code ? "code" : "text");
        return false;
      case "inline":
        return this.enterInline(node);
      case "block":
        return this.enterBlock(node);
      case "math":
        this.formula(node.text);
        return false;
      case "code":
        this.listing(node);
        return false;
      case "table":
        this.table(node);
        return false;
    }
  }

  leave(node: Node): void {
    if (node.kind === "inline") {
      if (node === this.code) this.code = undefined;
      this.inline.close(node);
      this.lastLeft = node;
      return;
    }
    if (node === this.heading) {
      this.flush();
      this.heading = undefined;
    } else this.endParagraph();
    this.inline.close(node);
    if (this.containers.at(-1)?.owner === node) this.containers.pop();
    if (this.lists.at(-1)?.owner === node) this.lists.pop();
  }

  private enterInline(node: Node): boolean {
    const { inline, setting } = this;
    const { tag } = node;
    if (this.lastLeft?.next === node && !this.code) {
      if (tag === this.lastLeft.tag && (tag === "a" || tag === "button")) inline.space();
      inline.seam();
    }
    if (tag === "br") {
      if (this.heading) inline.space();
      else inline.lineBreak();
    } else if (tag === "img") this.image(node);
    else if (tag === "a") {
      const toItself = this.heading && node.attribute("href")?.startsWith("#");
      const url = toItself ? undefined : linkTarget(node, setting.base);
      if (url) inline.open({ owner: node, open: "[", close: `](${destination(url)})` });
    } else if (this.code) return true;
    else if (CODE_TAGS.has(tag)) {
      this.code = node;
      inline.seam();
    } else if (tag === "sup") this.superscript(node);
    else if (tag === "q") inline.open({ owner: node, open: "“", close: "”" });
    else if (tag === "rt") inline.open({ owner: node, open: "(", close: ")" });
    else if (tag === "input") this.checkbox(node);
    else {
      const mark = EMPHASIS.get(tag);
      const isUnwanted = mark === "~~" ? setting.noGfm : mark === "**" && this.heading;
      if (mark && !isUnwanted) inline.open({ owner: node, open: mark, close: mark });
    }
    return true;
  }

  private enterBlock(node: Node): boolean {
    this.endParagraph();
    const { tag } = node;
    if (this.heading || this.inCell) return true;
    if (headingLevel(node) && node.size <= 300 && !(node.holds & (HOLDS.code | HOLDS.table))) this.heading = node;
    else if (tag === "hr" && this.parts.length > 0 && this.parts.at(-1) !== "---") this.block("---");
    else if (tag === "blockquote") this.nest({ owner: node, marker: "> ", indent: "> " });
    else if (tag === "li") this.item(node);
    else if (LISTS.has(tag)) {
      const start = Number.parseInt(node.attribute("start") ?? "1", 10);
      // A list put directly in a list belongs to the item before it.
      if (node.parent === this.lists.at(-1)?.owner && this.lastList) {
        const indent = node.parent?.tag === "ol" ? "   " : "  ";
        this.nest({ owner: node, marker: indent, indent, list: this.lastList });
      }
      this.lists.push({ owner: node, number: tag === "ol" ? (start >= 0 && start < 1e8 ? start : 1) : undefined });
    }
    return true;
  }

  private nest(container: Container): void {
    if (this.containers.length < MAX_NESTING) this.containers.push(container);
  }

  private item(owner: Node): void {
    const list = this.lists.at(-1);
    const marker = list?.number === undefined ? "- " : `${list.number++}. `;
    this.nest({
      owner,
      marker,
      indent: " ".repeat(marker.length),
      list: this.lists[0]?.owner ?? owner.parent,
      follows: list?.hasItems,
    });
    if (list) list.hasItems = true;
  }

  /** Without a sign, 10² would read as 102. */
  private superscript(node: Node): void {
    const text = node.holds & HOLDS.link ? "" : (node.first?.text || node.first?.first?.text || "").trim();
    if (!/^[-+−]?[\p{L}\p{N}]/u.test(text) || /^(st|nd|rd|th|tm|er|e)$/i.test(text)) return;
    if (node.size === text.length && /^[-+−]?[\p{L}\p{N}]+$/u.test(text)) this.inline.text("^");
    else this.inline.open({ owner: node, open: "^(", close: ")" });
  }

  private checkbox(node: Node): void {
    const item = this.containers.at(-1);
    if (node.attribute("type") !== "checkbox" || this.setting.noGfm || !item?.list || item.started) return;
    this.inline.markup(node.attribute("checked") === undefined ? "[ ]" : "[x]");
    this.inline.space();
  }

  private image(node: Node): void {
    const { base, keepImgDataUrl, noImages, images } = this.setting;
    const text = oneLine(node.attribute("alt") ?? "");
    if (text.length < 12 && /^\p{Extended_Pictographic}/u.test(text)) {
      this.inline.text(text);
      return;
    }
    const url = imageSource(node, base, keepImgDataUrl);
    // A lazy image is often followed by its copy for browsers without scripts.
    if (!url || (url === images.at(-1)?.url && node.parent?.tag === "noscript")) return;
    images.push({ text, url });
    if (!noImages) this.inline.markup(`![${escapeText(text, true)}](${destination(url)})`);
  }

  private formula(tex: string): void {
    if (!tex.startsWith("$$") || this.inCell || this.heading) this.inline.markup(tex);
    else {
      this.flush();
      this.block(`$$\n${tex.slice(2, -2)}\n$$`);
    }
  }

  private listing(node: Node): void {
    this.endParagraph();
    if (this.inCell) {
      for (const line of node.text.split("\n")) {
        this.inline.text(line, "code");
        this.inline.lineBreak();
      }
      return;
    }
    const fence = fenceFor(node.text, 3);
    this.block(`${fence}${languageOf(node)}\n${node.text}\n${fence}`);
  }

  private table(node: Node): void {
    this.flush();
    const textOfCell = (cell: Node): string =>
      new Writer(this.setting, true).write(cell).replace(/ {2}\n|\n+/g, this.setting.noGfm ? " " : "<br>");
    const caption = node.elements().find(({ tag }) => tag === "caption");
    if (caption) this.block(escapeLineStarts(textOfCell(caption)));
    const grid = gridOf(rowsOf(node), textOfCell);
    this.block(this.setting.noGfm ? tableAsList(grid) : gfmTable(grid));
  }

  private endParagraph(): void {
    if (this.heading) this.inline.space();
    else if (this.inCell) this.inline.lineBreak();
    else this.flush();
  }

  private flush(): void {
    const text = this.inline.take();
    if (!text) return;
    if (this.heading) this.block(`${"#".repeat(headingLevel(this.heading))} ${text.replace(/(?<=^| )#+$/, "\\$&")}`);
    else this.block(this.inCell ? text : escapeLineStarts(text));
  }

  private block(text: string): void {
    if (!text) return;
    const { containers, parts } = this;
    let [shared, opening, indent] = ["", "", ""];
    let fresh: Container | undefined;
    for (const container of containers) {
      if (container.started) shared += container.indent;
      else if (container.marker.trim()) fresh ??= container;
      opening += container.started ? container.indent : container.marker;
      indent += container.indent;
      container.started = true;
    }
    // Only a list that starts at 1 may follow its parent item's text without a blank line.
    const isNextItem =
      fresh?.list && fresh.list === this.lastList && (!shared || fresh.follows || /^(-|1\.) /.test(fresh.marker));
    if (parts.length > 0) parts.push(isNextItem ? "\n" : `\n${shared.trimEnd()}\n`);
    parts.push(
      opening + (indent ? text.replace(/\n(?=(.?))/g, (_, next) => `\n${next ? indent : indent.trimEnd()}`) : text),
    );
    this.lastList = containers.findLast(({ list }) => list)?.list;
  }
}

export const toMarkdown = (root: Node, setting: Setting): string => new Writer(setting).write(root);
