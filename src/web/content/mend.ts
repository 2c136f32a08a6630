// The model counts words, and so thinks little of losing a heading, a listing or a last short line. A reader does mind.
import { type Block, type Box, IN, type Layout } from "./layout.js";
import { ratio, Totals } from "./totals.js";

export const T = {
  floor: 0.02,
  share: 0.6,
  small: 400,
  smallFloor: 0.1,
  heading: 0.05,
  struct: 1,
  dup: 12,
  hid: 60,
  gap: 0.1,
  head: 1,
};

export const AROUND_CONTENT = IN.nav | IN.footer | IN.aside | IN.dialog;
const APART = AROUND_CONTENT | IN.hidden | IN.noscript | IN.button;
const FLOW = /^(p|h[1-6]|[uod]l|li|d[td]|blockquote|figure|figcaption|details|summary|section)$/;

interface Verdicts extends Layout {
  chances: Float32Array;
  kept: boolean[];
}

/** For each box, the nearest one around it that is more than a part of running text. */
function bodiesOf(boxes: Box[]): Box[] {
  const bodies: Box[] = [];
  for (const box of boxes) {
    const { node, parent, parts } = box;
    const isFlow = parent && !(parts & ~parent.parts & APART) && !node.className && FLOW.test(node.tag);
    bodies.push(isFlow ? (bodies[parent.index] as Box) : box);
  }
  return bodies;
}

/** Where most of a body of text is kept, so is the rest of it. */
function completeBodies({ blocks, boxes, chances, kept }: Verdicts): void {
  const bodies = bodiesOf(boxes);
  const balance = new Float64Array(boxes.length);
  const bodyOf = ({ box }: Block): number => (bodies[box.index] as Box).index;
  for (const block of blocks)
    (balance[bodyOf(block)] as number) += block.size * (+(kept[block.index] as boolean) - T.share);
  for (const block of blocks)
    if ((balance[bodyOf(block)] as number) > 0 && (chances[block.index] as number) > T.floor) kept[block.index] = true;
}

/** A listing or a table stays if the text around it does. */
function keepStructured({ blocks, boxes, kept }: Verdicts): void {
  const text = new Totals(blocks, (block) => (block.isStructured ? 0 : block.size));
  const keptText = new Totals(blocks, (block) => (kept[block.index] && !block.isStructured ? block.size : 0));
  const settings: Box[] = [];
  for (const box of boxes)
    settings.push(box.parent && text.within(box) < 10 ? (settings[box.parent.index] as Box) : box);
  for (const { box, index, isStructured, linked, size } of blocks) {
    if (!isStructured || linked > 0.8 * size) continue;
    const setting = settings[box.index] as Box;
    if (!(box.parts & ~setting.parts & APART) && ratio(keptText.within(setting), text.within(setting)) > 0.5)
      kept[index] = true;
  }
}

function keepHeadings({ blocks, chances, kept, headline }: Verdicts): void {
  for (const { box, index } of blocks.toReversed()) {
    const next = blocks[index + 1];
    if (
      box.heading &&
      next &&
      kept[index + 1] &&
      !(box.parts & ~next.box.parts & APART) &&
      (chances[index] as number) > T.heading
    )
      kept[index] = true;
  }
  if (T.head && headline && !(headline.box.parts & AROUND_CONTENT)) kept[headline.index] = true;
}

/** On a short page a stray line costs little, and a lost one may be all that the page had to say. */
function keepMoreOfShortPage({ blocks, chances, kept }: Verdicts): void {
  if (blocks.reduce((sum, { size }) => sum + size, 0) > T.small) return;
  for (const { box, index } of blocks)
    if (!(box.parts & APART) && (chances[index] as number) > T.smallFloor) kept[index] = true;
}

/** A short hidden text among visible ones is a message for later, or one for robots; a tab or a fold is content. */
function dropHidden({ blocks, kept }: Verdicts): void {
  const isHidden = ({ box }: Block): boolean => (box.parts & (IN.hidden | IN.panel)) === IN.hidden;
  const hidden = new Totals(blocks, (block) => (kept[block.index] && isHidden(block) ? block.size : 0));
  const all = new Totals(blocks, (block) => (kept[block.index] ? block.size : 0));
  if (hidden.all < T.hid && hidden.all < all.all / 2)
    for (const block of blocks) if (isHidden(block)) kept[block.index] = false;
}

export function mend(layout: Layout, chances: Float32Array, kept: boolean[]): void {
  const verdicts = { ...layout, chances, kept };
  keepMoreOfShortPage(verdicts);
  completeBodies(verdicts);
  if (T.struct) keepStructured(verdicts);
  keepHeadings(verdicts);
  dropHidden(verdicts);
}
