// Decides which blocks are the main content, and marks the rest as dropped.
import { type Block, type Box, IN, type Layout } from "./layout.js";
import { AROUND_CONTENT, mend } from "./mend.js";
import { judge, type Model, unpack } from "./model.js";
import { ratio, Totals } from "./totals.js";
import weights from "./weights.json";

/** A page with more blocks is a book or a data dump, and is kept whole but for its landmarks. */
const MOST_JUDGED = 30_000;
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

function drop({ blocks, wordless, boxes }: Layout, kept: boolean[]): void {
  const keptBlocks = new Totals(blocks, ({ index }) => +(kept[index] as boolean));
  const shown: boolean[] = [];
  for (const box of boxes) {
    const { parent, start, end, index } = box;
    // What has no words, such as a picture or a rule, goes with its box and with the text beside it.
    shown[index] =
      end > start || !parent
        ? keptBlocks.within(box) > 0
        : (shown[parent.index] as boolean) && isAmidContent(box, start);
    box.node.dropped = !shown[index];
  }
  function isAmidContent({ parts, parent }: Box, next: number): boolean {
    if (parts & (AROUND_CONTENT | IN.hidden | IN.button) & ~(parent?.parts ?? 0)) return false;
    if (!parent || parent.start === parent.end) return true;
    return Boolean((next < parent.end && kept[next]) || (next > parent.start && kept[next - 1]));
  }
  for (const { index, nodes } of blocks) if (!kept[index]) for (const node of nodes) node.dropped = true;
  for (const { index, nodes, box } of wordless)
    if (box.end > box.start && !kept[index] && !kept[index - 1]) for (const node of nodes) node.dropped = true;
}

function trainedModel(): Model {
  trained ??= unpack(weights);
  return trained;
}

export function chooseContent(layout: Layout, model = trainedModel()): void {
  const { blocks } = layout;
  if (blocks.length === 0) return;
  const kept =
    blocks.length > MOST_JUDGED ? blocks.map(({ box }) => !(box.parts & AROUND_CONTENT)) : select(layout, model);
  drop(layout, kept);
}
