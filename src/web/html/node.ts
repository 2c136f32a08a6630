import { decodeHTMLAttribute } from "entities/decode";

/** How a node is read. `code`, `table` and `math` are each read whole; `none` is not read at all. */
export type Kind = "text" | "inline" | "block" | "code" | "table" | "math" | "none";

const NO_ATTRIBUTES: readonly string[] = [];

export class Node {
  parent: Node | undefined = undefined;
  first: Node | undefined = undefined;
  last: Node | undefined = undefined;
  next: Node | undefined = undefined;
  /** Names and undecoded values, in turn. */
  attributes = NO_ATTRIBUTES;
  className = "";
  /** Of a text node, and the source of `code` and `math`. */
  text = "";
  /** The characters of text within. */
  size = 0;
  /** What is within, as `HOLDS` bits. */
  holds = 0;
  hidden = false;
  /** No block within is part of the main content. */
  dropped = false;

  constructor(
    public tag: string,
    public kind: Kind,
  ) {}

  attribute(name: string): string | undefined {
    const { attributes } = this;
    for (let i = 0; i < attributes.length; i += 2) {
      if (attributes[i] !== name) continue;
      const value = attributes[i + 1] as string;
      return value.includes("&") ? decodeHTMLAttribute(value) : value;
    }
    return undefined;
  }

  append(child: Node): void {
    child.parent = this;
    if (this.last) this.last.next = child;
    else this.first = child;
    this.last = child;
  }

  /** The child elements that are read. */
  elements(): Node[] {
    const found: Node[] = [];
    for (let child = this.first; child; child = child.next)
      if (child.kind !== "text" && child.kind !== "none") found.push(child);
    return found;
  }
}

export const HOLDS = { block: 1, table: 2, code: 4, heading: 8, image: 16, link: 32, lineBreak: 64 } as const;

/** 1 to 6 for a heading, otherwise 0. */
export function headingLevel({ tag }: Node): number {
  const digit = tag.length === 2 && tag[0] === "h" ? tag.charCodeAt(1) - 48 : 0;
  return digit >= 1 && digit <= 6 ? digit : 0;
}

export interface Visitor {
  /** Returns whether to go inside. */
  enter(node: Node): boolean;
  /** Called for each node that was gone into. */
  leave?(node: Node): void;
}

/** Visits everything within `root` in page order, at any depth, without recursion. */
export function walk(root: Node, visitor: Visitor): void {
  let node = root.first;
  while (node) {
    if (visitor.enter(node)) {
      if (node.first) {
        node = node.first;
        continue;
      }
      visitor.leave?.(node);
    }
    while (!node.next) {
      node = node.parent as Node;
      if (node === root) return;
      visitor.leave?.(node);
    }
    node = node.next;
  }
}

export function textOf(root: Node): string {
  let text = root.text;
  if (text) return text;
  walk(root, {
    enter(node) {
      if (node.kind === "none") return false;
      text += node.kind === "block" || node.tag === "br" ? " " : node.text;
      return !node.text;
    },
  });
  return text;
}

/** The first node within `root` that passes the test. */
export function find(root: Node, test: (node: Node) => boolean): Node | undefined {
  let found: Node | undefined;
  walk(root, {
    enter(node) {
      if (!found && test(node)) found = node;
      return !found;
    },
  });
  return found;
}
