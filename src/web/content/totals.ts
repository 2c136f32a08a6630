import type { Block, Box } from "./layout.js";

/** `a / b`, and 0 where there is nothing to divide. */
export const ratio = (a: number, b: number): number => (b > 0 ? a / b : 0);

/** One quantity of each block, summed over any run of blocks in constant time. */
export class Totals {
  private readonly sums: Float64Array;
  readonly all: number;

  constructor(blocks: Block[], of: (block: Block) => number) {
    const sums = new Float64Array(blocks.length + 1);
    for (let i = 0; i < blocks.length; i++) sums[i + 1] = (sums[i] as number) + of(blocks[i] as Block);
    this.sums = sums;
    this.all = sums[blocks.length] as number;
  }

  /** The run may reach past either end of the page. */
  between(start: number, end: number): number {
    const { sums } = this;
    return (sums[Math.min(end, sums.length - 1)] as number) - (sums[Math.max(start, 0)] as number);
  }

  within({ start, end }: Box): number {
    return (this.sums[end] as number) - (this.sums[start] as number);
  }
}

/** The blocks that share a key, such as the same text or the same markup. */
export class Groups {
  /** For each block, the first block of its group. */
  private readonly firsts: number[];

  constructor(
    private readonly blocks: Block[],
    keyOf: (block: Block) => number,
  ) {
    const seen = new Map<number, number>();
    this.firsts = blocks.map((block) => {
      const key = keyOf(block);
      const first = seen.get(key);
      if (first === undefined) seen.set(key, block.index);
      return first ?? block.index;
    });
  }

  first(index: number): number {
    return this.firsts[index] as number;
  }

  /** For each block, a quantity summed over its group. */
  total(of: (block: Block) => number): (index: number) => number {
    const { firsts } = this;
    const sums = new Float64Array(firsts.length);
    for (const block of this.blocks) (sums[firsts[block.index] as number] as number) += of(block);
    return (index) => sums[firsts[index] as number] as number;
  }
}

/** The deepest box that holds more than this share of the whole, which is at least a half. */
export function coreOf(boxes: Box[], totals: Totals, share: number): Box {
  return boxes.findLast((box) => totals.within(box) > share * totals.all) ?? (boxes[0] as Box);
}
