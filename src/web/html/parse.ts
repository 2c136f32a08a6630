// Builds a tree from htmlparser2's tokens. Its own Parser shifts and searches the whole stack of open elements at
// every tag, which is quadratic in depth; here each tag costs the same at any depth.
import { decodeHTML } from "entities/decode";
import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { pageFailed } from "../../core/errors.js";
import { headingLevel, Node } from "./node.js";
import { plainTag, TAGS, type Tag } from "./tags.js";

export interface Tree {
  /** Stands for `<body>`, and holds the head's elements too. */
  root: Node;
  /** How many elements it has. */
  size: number;
  /** The elements with one of the `INDEXED` tags, in page order. */
  all(tag: (typeof INDEXED)[number]): Node[];
}

const INDEXED = ["a", "area", "base", "frame", "meta", "script", "template", "title"] as const;

/** An element whose end has not come yet. The numbers are places in the stack. */
interface Open {
  node: Node;
  /** Where the open elements with this tag are. */
  places: number[];
  scope: number;
  table: number;
  list: number;
  block: number;
  foreign: boolean;
  preformatted: boolean;
  /** Its end tag came while a block inside it was open. */
  ended: boolean;
}

/** Far more than any real page has, and about a gigabyte of memory. */
const MAX_ELEMENTS = 2_000_000;
const LONGEST_CLASS = 1000;
const TABLE_PART = /^(t(able|head|body|foot|[rdh])|caption)$/;

class Builder implements TokenizerCallbacks {
  readonly root = new Node("body", "block");
  readonly index = new Map<string, Node[]>(INDEXED.map((tag) => [tag, []]));
  private readonly places = new Map<string, number[]>();
  private top: Open = {
    node: this.root,
    places: [],
    scope: 0,
    table: 0,
    list: 0,
    block: 0,
    foreign: false,
    preformatted: false,
    ended: false,
  };
  private readonly stack = [this.top];
  private tag = plainTag("");
  private attributes: string[] = [];
  private value = "";
  size = 0;

  constructor(private readonly html: string) {}

  private tagAt(start: number, end: number): Tag {
    const name = this.html.slice(start, end);
    return TAGS.get(name) ?? TAGS.get(name.toLowerCase()) ?? plainTag(name.toLowerCase());
  }

  private placeOf(name: string): number {
    const places = this.places.get(name);
    return places?.length ? (places[places.length - 1] as number) : -1;
  }

  private closeFrom(place: number): void {
    const { stack } = this;
    while (stack.length > place || this.top.ended) {
      stack.pop()?.places.pop();
      this.top = stack[stack.length - 1] as Open;
    }
  }

  private close(name: string, kind: Tag["kind"]): void {
    const place = this.placeOf(name);
    const { top } = this;
    if (place < 1) return;
    if (place < top.scope && (place < top.table || !TABLE_PART.test(name))) return;
    if (kind === "inline" && place < top.block) (this.stack[place] as Open).ended = true;
    else this.closeFrom(place);
  }

  private closeImplied({ name, kind, ends }: Tag): void {
    const isItem = name === "li" || name === "dd" || name === "dt";
    for (const ended of ends) if (!isItem || this.placeOf(ended) > this.top.list) this.close(ended, kind);
    if (kind !== "block" || name === "noscript") return;
    if (this.top.foreign && this.placeOf("foreignobject") < 0) this.close("svg", kind);
    this.close("p", kind);
  }

  private open(selfClosing: boolean): void {
    const { tag, attributes } = this;
    const { name, kind } = tag;
    if (name === "html" || name === "head") return;
    const node = name === "body" ? this.root : new Node(name, kind);
    if (attributes.length > 0) {
      node.attributes = attributes;
      node.className = node.attribute("class")?.slice(0, LONGEST_CLASS) ?? "";
      this.attributes = [];
    }
    if (node === this.root) return;
    this.closeImplied(tag);
    if (headingLevel(node) && headingLevel(this.top.node)) this.closeFrom(this.stack.length - 1);
    const { top } = this;
    top.node.append(node);
    if (++this.size > MAX_ELEMENTS)
      throw pageFailed(`it has more than ${MAX_ELEMENTS / 1e6} million elements, the limit`);
    if (!top.foreign) this.index.get(name)?.push(node);
    const foreign = top.foreign || name === "svg" || name === "math";
    if (tag.isVoid || (selfClosing && (foreign || kind === "none"))) return;

    const place = this.stack.length;
    let places = this.places.get(name);
    if (!places) {
      places = [];
      this.places.set(name, places);
    }
    places.push(place);
    this.top = {
      node,
      places,
      scope: tag.isScope ? place : top.scope,
      table: name === "table" ? place : top.table,
      list: name === "ul" || name === "ol" || name === "dl" || name === "menu" ? place : top.list,
      block: kind === "block" ? place : top.block,
      foreign,
      preformatted: top.preformatted || name === "pre" || name === "code",
      ended: false,
    };
    this.stack.push(this.top);
  }

  isInForeignContext(): boolean {
    return this.top.foreign;
  }

  ontext(start: number, end: number): void {
    const { node: parent, preformatted } = this.top;
    if (parent.tag === "style") return;
    const raw = this.html.slice(start, end);
    const node = new Node("", "text");
    if (parent.tag === "script" || parent.tag === "xmp") node.text = raw;
    else if (raw[0] === "\n" && !preformatted && (parent.last ?? parent).kind === "block" && !raw.trim()) return;
    else node.text = raw.includes("&") ? decodeHTML(raw) : raw;
    parent.append(node);
  }

  onopentagname(start: number, end: number): void {
    this.tag = this.tagAt(start, end);
    if (this.attributes.length > 0) this.attributes = [];
  }

  onattribname(start: number, end: number): void {
    this.attributes.push(this.html.slice(start, end).toLowerCase());
  }

  onattribdata(start: number, end: number): void {
    this.value += this.html.slice(start, end);
  }

  onattribend(): void {
    this.attributes.push(this.value);
    this.value = "";
  }

  onopentagend(): void {
    this.open(false);
  }

  onselfclosingtag(): void {
    this.open(true);
  }

  onclosetag(start: number, end: number): void {
    const { name, kind } = this.tagAt(start, end);
    const { node } = this.top;
    if (name === "br") node.append(new Node("br", "inline"));
    else this.close(headingLevel(node) && /^h[1-6]$/.test(name) ? node.tag : name, kind);
  }

  onattribentity(): void {}
  ontextentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}
}

/**
 * Replaces the tokenizer's private method of this name, a loop over characters, with the engine's own search. Most of a
 * page is text, values and scripts that it only has to find the end of. It holds for a page that is written in one piece.
 */
function fastForwardTo(this: { buffer: string; index: number }, code: number): boolean {
  const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1);
  this.index = found < 0 ? this.buffer.length - 1 : found;
  return found >= 0;
}

export function parse(source: string): Tree {
  // In HTML this opens a comment that ends at the next ">", but the tokenizer would wait for "]]>".
  const html = source.replaceAll("<![CDATA[", "<![ CDATA[");
  const builder = new Builder(html);
  // Entities are decoded later, and only in the text and attributes that are read.
  const tokenizer = new Tokenizer({ decodeEntities: false, recognizeSelfClosing: true }, builder);
  Object.assign(tokenizer, { fastForwardTo });
  tokenizer.write(html);
  tokenizer.end();
  return { root: builder.root, size: builder.size, all: (tag) => builder.index.get(tag) ?? [] };
}
