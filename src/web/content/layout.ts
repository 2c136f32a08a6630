// Cuts a page into blocks, the paragraphs that are kept or dropped whole, and notes the boxes around them.
import { metaOf, titleOf } from "../html/head.js";
import { HOLDS, headingLevel, type Node, type Visitor, walk } from "../html/node.js";
import type { Tree } from "../html/parse.js";
import { addNameWords, pairOf, Wording, wordsOf } from "./words.js";

/** The parts of a page that a box can be in, as bits. */
export const IN = {
  nav: 1,
  header: 2,
  footer: 4,
  aside: 8,
  main: 16,
  article: 32,
  form: 64,
  item: 128,
  quote: 256,
  figure: 512,
  table: 1024,
  dialog: 2048,
  noscript: 4096,
  hidden: 8192,
  /** Hidden from screen readers. */
  muted: 16384,
  /** A tab or a fold, which a click would show. */
  panel: 32768,
  button: 65536,
} as const;

/** By tag or by role. */
const PARTS = new Map<string, number>(
  Object.entries({
    [IN.nav]: "nav navigation menubar",
    [IN.header]: "header banner",
    [IN.footer]: "footer contentinfo",
    [IN.aside]: "aside complementary",
    [IN.main]: "main",
    [IN.article]: "article",
    [IN.form]: "form search",
    [IN.item]: "li dd dt",
    [IN.quote]: "blockquote",
    [IN.figure]: "figure",
    [IN.table]: "table",
    [IN.dialog]: "dialog alertdialog",
    [IN.noscript]: "noscript",
    [IN.panel]: "details tabpanel region",
    [IN.button]: "button",
  }).flatMap(([bit, names]) => names.split(" ").map((name) => [name, Number(bit)] as const)),
);

const NAMING = new Set(["id", "role", "itemprop", "itemtype", "aria-label", "data-testid", "rel"]);
const LONGEST_NAME = 200;
const MOST_INLINE_NAMES = 24;

/** An element that holds blocks. */
export class Box {
  /** The blocks within it are those from `start` up to `end`. */
  end = 0;
  /** The form controls and the images within it. */
  controls = 0;
  images = 0;
  readonly depth: number;
  /** The same for boxes that are reached through the same tags and classes. */
  readonly path: number;

  constructor(
    readonly index: number,
    readonly node: Node,
    readonly parent: Box | undefined,
    readonly start: number,
    /** The words of its tag, class, id and role. */
    readonly names: number[],
    /** The same for boxes with the same tag and class. */
    readonly style: number,
    /** `IN` bits, its ancestors' included. */
    readonly parts: number,
    /** The level of the heading that it is, or is in. */
    readonly heading: number,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
    this.path = (Math.imul(parent?.path ?? 0, 31) + style) & 0x3fffffff;
  }
}

export class Block extends Wording {
  readonly nodes: Node[] = [];
  /** The names of the inline elements within it. */
  readonly names: number[] = [];
  links = 0;
  /** How many of its words are in links, in links to this same page, and so on. */
  linked = 0;
  linkedHere = 0;
  bold = 0;
  italic = 0;
  inControl = 0;
  inCode = 0;
  index = 0;

  constructor(readonly box: Box) {
    super();
  }

  get size(): number {
    return this.words.length;
  }

  /** A listing or a table of data. */
  get isStructured(): boolean {
    return this.box.node.kind === "code" || this.box.node.kind === "table";
  }
}

export interface Layout {
  /** The blocks that have words. */
  blocks: Block[];
  /** Those that have none: images, mostly. `index` is that of the next block with words. */
  wordless: Block[];
  /** Each after its parent. The first is the whole page. */
  boxes: Box[];
  titleWords: Set<number>;
  descriptionWords: Set<number>;
  /** The page's Open Graph type. */
  type: string;
  /** The heading that is most like the page's title. */
  headline?: Block;
}

/** Such as "/tag/" or "/products/", which says what sort of thing a link leads to. */
const pathStartOf = (link: Node): string =>
  /^(?:(?:https?:)?\/\/[^/]*)?(.?[^/?]{0,20})/.exec(link.attribute("href") ?? "")?.[1] ?? "";

class Cutter implements Visitor {
  readonly blocks: Block[] = [];
  readonly wordless: Block[] = [];
  readonly boxes: Box[] = [];
  private box: Box;
  private block: Block | undefined;
  private table: Node | undefined;
  private readonly styles = new Map<string, { names: number[]; style: number }>();
  /** The inline elements that have been entered since the last text. */
  private readonly entered: Node[] = [];
  private link: Node | undefined;
  private linksHere = false;
  private bold = 0;
  private italic = 0;
  private control = 0;
  private code = 0;

  constructor(root: Node) {
    this.box = this.boxFor(root, undefined);
  }

  private styleOf({ tag, className }: Node): { names: number[]; style: number } {
    const key = className ? `${tag} ${className.slice(0, LONGEST_NAME)}` : tag;
    let known = this.styles.get(key);
    if (!known) {
      const names: number[] = [];
      addNameWords(key, names);
      // Classes after the first few tell states and single items apart.
      known = { names, style: names.slice(0, 4).reduce(pairOf, 0) };
      this.styles.set(key, known);
    }
    return known;
  }

  private boxFor(node: Node, parent: Box | undefined): Box {
    let { names, style } = this.styleOf(node);
    let parts = (parent?.parts ?? 0) | (PARTS.get(node.tag) ?? 0) | (node.hidden ? IN.hidden : 0);
    const { attributes } = node;
    for (let i = 0; i < attributes.length; i += 2) {
      const name = attributes[i] as string;
      if (name === "class") continue;
      const value = attributes[i + 1] as string;
      if (name === "role") parts |= PARTS.get(value) ?? 0;
      else if (name === "aria-hidden" && value === "true") parts |= IN.muted;
      if (!NAMING.has(name)) continue;
      names = names.slice();
      addNameWords(value.slice(0, LONGEST_NAME), names);
    }
    const heading = headingLevel(node) || (parent?.heading ?? 0);
    const box = new Box(this.boxes.length, node, parent, this.blocks.length, names, style, parts, heading);
    this.boxes.push(box);
    return box;
  }

  endBlock(): void {
    const { block } = this;
    if (!block) return;
    block.index = this.blocks.length;
    (block.size > 0 ? this.blocks : this.wordless).push(block);
    this.block = undefined;
  }

  private addLeaf(node: Node): Block {
    this.block ??= new Block(this.box);
    this.block.nodes.push(node);
    return this.block;
  }

  private addText(node: Node): void {
    const block = this.addLeaf(node);
    const count = block.add(node.text);
    for (let inline = this.entered.pop(); inline; inline = this.entered.pop()) {
      if (inline === this.link && block.links++ === 0) addNameWords(pathStartOf(inline), block.names);
      if (block.names.length < MOST_INLINE_NAMES) block.names.push(...this.styleOf(inline).names);
    }
    if (this.link) block.linked += count;
    if (this.link && this.linksHere) block.linkedHere += count;
    if (this.bold) block.bold += count;
    if (this.italic) block.italic += count;
    if (this.control) block.inControl += count;
    if (this.code || node.kind !== "text") block.inCode += count;
  }

  private count({ tag }: Node, step: number): void {
    if (tag === "strong" || tag === "b") this.bold += step;
    else if (tag === "em" || tag === "i") this.italic += step;
    else if (tag === "button" || tag === "label") this.control += step;
    else if (tag === "code") this.code += step;
  }

  enter(node: Node): boolean {
    const { kind, tag } = node;
    if (kind === "text" || kind === "math") {
      if (node.size > 0) this.addText(node);
      return false;
    }
    if (tag === "input" || tag === "select" || tag === "textarea" || tag === "button") this.box.controls++;
    if (kind === "none") return false;
    if (tag === "img") {
      this.box.images++;
      this.addLeaf(node);
    } else if (tag === "a") {
      this.link = node;
      this.linksHere = node.attribute("href")?.[0] === "#";
    }
    if (kind === "inline") this.count(node, 1);
    if (!this.table && (kind !== "inline" || node.holds & HOLDS.block)) {
      this.endBlock();
      this.box = this.boxFor(node, this.box);
      if (kind === "table") this.table = node;
    } else if (kind === "inline" && node.size > 0) this.entered.push(node);
    if (kind !== "code") return true;
    this.addText(node);
    this.leave(node);
    return false;
  }

  leave(node: Node): void {
    if (node.kind === "inline") this.count(node, -1);
    if (node === this.link) this.link = undefined;
    if (node === this.table) this.table = undefined;
    const { box } = this;
    if (node !== box.node) return;
    this.endBlock();
    box.end = this.blocks.length;
    if (!box.parent) return;
    box.parent.controls += box.controls;
    box.parent.images += box.images;
    this.box = box.parent;
  }
}

/** How much of a block's wording is among these words. */
export function shareAmong({ words }: Block, others: Set<number>): number {
  let shared = 0;
  for (const word of words) if (others.has(word)) shared++;
  return shared / words.length;
}

function headlineOf(blocks: Block[], title: Set<number>): Block | undefined {
  let [headline, best] = [undefined as Block | undefined, 0];
  for (const block of blocks) {
    const { heading, parts } = block.box;
    if (heading === 0 || heading > 3 || block.size > 40) continue;
    const share = shareAmong(block, title);
    const likeness = share * Math.min(1, (share * block.size) / (title.size / 2 + 0.5));
    const isAside = parts & (IN.nav | IN.footer | IN.aside | IN.hidden | IN.dialog | IN.noscript);
    // A few linked words are the site's name more often than the page's.
    const linkPenalty = block.linked === 0 ? 0 : block.size <= 3 ? 1 : 0.2;
    const score = likeness + (heading === 1 ? 0.8 : -0.5) - (isAside ? 0.7 : 0) - linkPenalty;
    if (score > best) [headline, best] = [block, score];
  }
  return headline;
}

/** Takes a tidied tree. */
export function layOut(tree: Tree): Layout {
  const cutter = new Cutter(tree.root);
  walk(tree.root, cutter);
  cutter.leave(tree.root);
  const { blocks, wordless, boxes } = cutter;
  const titleWords = new Set(wordsOf(titleOf(tree)));
  return {
    blocks,
    wordless,
    boxes,
    titleWords,
    descriptionWords: new Set(wordsOf(metaOf(tree, "description") ?? metaOf(tree, "og:description") ?? "")),
    type: metaOf(tree, "og:type") ?? "",
    headline: headlineOf(blocks, titleWords),
  };
}
