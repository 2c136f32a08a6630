// Decides which blocks are the main content, and marks the rest as dropped.
import { textOf, walk } from "../html/node.js";
import type { Tree } from "../html/parse.js";
import { tidy } from "../html/tidy.js";
import { type Block, type Box, IN, type Layout, layOut } from "./layout.js";
import { isApartFrom, mend } from "./mend.js";
import { judge, type Model, unpack } from "./model.js";
import { isShell } from "./shell.js";
import { ratio, Totals } from "./totals.js";
import weights from "./weights.json";

export interface Choice {
  /** The page has nothing to read until a script has run. */
  isShell?: boolean;
  headline?: string;
}

/** A page with more elements is a book or a dump of data, and is kept whole but for its landmarks. */
const MOST_JUDGED = 150_000;
const SELDOM_CONTENT = IN.nav | IN.footer | IN.dialog;

let trained: Model | undefined;

/** The lowest chance that is worth keeping: the one that gives the best expected F1, were the chances true. */
function thresholdOf(blocks: Block[], chances: Float32Array): number {
  const expected = blocks.reduce((sum, { size, index }) => sum + size * (chances[index] as number), 0);
  // At the best cut the threshold is half of the F1 that it gives, which a few rounds settle.
  let threshold = 0.4;
  for (let round = 0; round < 3; round++) {
    let [kept, right] = [0, 0];
    for (const { size, index } of blocks) {
      const chance = chances[index] as number;
      if (chance < threshold) continue;
      kept += size;
      right += size * chance;
    }
    threshold = ratio(right, kept + expected);
  }
  return threshold;
}

/** For each block, whether it is main content. */
function select(layout: Layout, model: Model): boolean[] {
  const { blocks } = layout;
  // Long legal text in a dialog or a footer would otherwise outweigh a page that says little.
  const chances = judge(layout, model).map((chance, i) =>
    (blocks[i] as Block).box.parts & SELDOM_CONTENT ? chance ** 2 : chance,
  );
  const threshold = thresholdOf(blocks, chances);
  const kept = Array.from(chances, (chance) => chance >= threshold);
  mend({ ...layout, chances, kept });
  return kept;
}

/** What has no words, such as a picture or a rule, goes with the text on either side of it in its box. */
function isAmidContent({ start, end }: Box, next: number, kept: boolean[]): boolean {
  return start === end || Boolean((next < end && kept[next]) || (next > start && kept[next - 1]));
}

function drop({ blocks, wordless, boxes }: Layout, kept: boolean[]): void {
  const keptBlocks = new Totals(blocks, ({ index }) => +(kept[index] as boolean));
  for (const box of boxes) {
    const { node, parent, start, end } = box;
    node.dropped =
      parent && start === end
        ? isApartFrom(box, parent) || !isAmidContent(parent, start, kept)
        : keptBlocks.within(box) === 0;
  }
  const unwanted = [
    ...blocks.filter(({ index }) => !kept[index]),
    ...wordless.filter(({ box, index }) => !isAmidContent(box, index, kept)),
  ];
  for (const { nodes } of unwanted) for (const node of nodes) node.dropped = true;
}

function trainedModel(): Model {
  trained ??= unpack(weights);
  return trained;
}

function dropLandmarks({ root }: Tree): void {
  walk(root, {
    enter(node) {
      node.dropped = node.tag === "nav" || node.tag === "footer" || node.tag === "dialog";
      return !node.dropped;
    },
  });
}

export function chooseContent(tree: Tree, model = trainedModel()): Choice {
  tidy(tree);
  if (tree.size > MOST_JUDGED) {
    dropLandmarks(tree);
    return {};
  }
  const layout = layOut(tree);
  if (layout.blocks.length > 0) drop(layout, select(layout, model));
  return { isShell: isShell(layout, tree), headline: layout.headline && textOf(layout.headline.box.node) };
}
