// The model counts words, and so thinks little of losing a heading, a listing or a last short line. A reader does mind.
import { type Block, type Box, IN, type Layout } from "./layout.js";
import { Groups, ratio, Totals } from "./totals.js";

export const AROUND_CONTENT = IN.nav | IN.footer | IN.aside | IN.dialog;
const APART = AROUND_CONTENT | IN.hidden | IN.noscript | IN.button;
const FLOW = /^(p|h[1-6]|[uod]l|li|d[td]|figure|figcaption|details|summary|section)$/;
/** No rule overturns the model where it is as sure as this that a block is not content. */
const HOPELESS = 0.02;
/** In words. */
const SHORT_PAGE = 300;
const SHORT_HIDDEN_TEXT = 60;

export interface Verdicts extends Layout {
  /** For each block, the chance that it is main content, and whether it is kept. */
  chances: Float32Array;
  kept: boolean[];
}

/** Whether a box is in a menu, a sidebar or a hidden part that the other is not in. */
const isApartFrom = (box: Box, other: Box): boolean => (box.parts & ~other.parts & APART) !== 0;

function keep({ blocks, chances, kept }: Verdicts, leastChance: number, test: (block: Block) => boolean): void {
  for (const block of blocks)
    if (!kept[block.index] && (chances[block.index] as number) >= leastChance && test(block)) kept[block.index] = true;
}

/** On a short page a stray line costs little, and a lost one may be all that the page had to say. */
function keepMoreOfShortPage(verdicts: Verdicts): void {
  const words = verdicts.blocks.reduce((sum, { size }) => sum + size, 0);
  if (words <= SHORT_PAGE) keep(verdicts, 0.1, ({ box }) => !(box.parts & APART));
}

/** Where most posts keep their author, or most products their price, they all do. */
function treatAlike(verdicts: Verdicts): void {
  const { blocks, kept } = verdicts;
  const paths = new Groups(blocks, ({ box }) => box.path);
  const [all, chosen] = [paths.total(() => 1), paths.total(({ index }) => +(kept[index] as boolean))];
  keep(
    verdicts,
    0.05,
    ({ index, box }) => all(index) >= 3 && chosen(index) >= 0.6 * all(index) && !(box.parts & IN.hidden),
  );
}

/** Where most of a body of running text is kept, so is the rest of it. */
function completeBodies(verdicts: Verdicts): void {
  const { blocks, boxes, kept } = verdicts;
  const bodies: number[] = [];
  for (const box of boxes) {
    const { node, parent, parts } = box;
    const isFlow = parts & IN.quote || (!node.className && FLOW.test(node.tag));
    bodies.push(parent && isFlow && !isApartFrom(box, parent) ? (bodies[parent.index] as number) : box.index);
  }
  const sameBody = new Groups(blocks, ({ box }) => bodies[box.index] as number);
  const [all, chosen] = [
    sameBody.total(({ size }) => size),
    sameBody.total(({ size, index }) => (kept[index] ? size : 0)),
  ];
  keep(verdicts, HOPELESS, ({ index }) => chosen(index) > 0.6 * all(index));
}

/** A listing or a table stays if the text around it does. */
function keepStructured(verdicts: Verdicts): void {
  const { blocks, boxes, kept } = verdicts;
  const text = new Totals(blocks, (block) => (block.isStructured ? 0 : block.size));
  const keptText = new Totals(blocks, (block) => (kept[block.index] && !block.isStructured ? block.size : 0));
  const settings: Box[] = [];
  for (const box of boxes)
    settings.push(box.parent && text.within(box) < 10 ? (settings[box.parent.index] as Box) : box);
  keep(verdicts, 0, ({ box, isStructured, linked, size }) => {
    if (!isStructured || linked > 0.8 * size) return false;
    const setting = settings[box.index] as Box;
    return !isApartFrom(box, setting) && ratio(keptText.within(setting), text.within(setting)) > 0.5;
  });
}

function keepHeadings(verdicts: Verdicts): void {
  const { blocks, kept, headline } = verdicts;
  keep(
    verdicts,
    0.05,
    ({ box, index }) =>
      box.heading > 0 && kept[index + 1] === true && !isApartFrom(box, (blocks[index + 1] as Block).box),
  );
  if (headline && !(headline.box.parts & AROUND_CONTENT)) kept[headline.index] = true;
}

/** A tab or a fold is content. A little hidden text, or a hidden copy, is a message for later or one for robots. */
function dropHidden({ blocks, kept }: Verdicts): void {
  const isHidden = ({ box }: Block): boolean => (box.parts & (IN.hidden | IN.panel)) === IN.hidden;
  const chosen = blocks.filter(({ index }) => kept[index]);
  const hidden = chosen.filter(isHidden);
  const wordsIn = (some: Block[]): number => some.reduce((sum, { size }) => sum + size, 0);
  if (hidden.length === 0) return;
  const isLittle = wordsIn(hidden) < Math.min(SHORT_HIDDEN_TEXT, wordsIn(chosen) / 2);
  const shown = new Set(chosen.filter((block) => !isHidden(block)).map(({ digest }) => digest));
  for (const { index, digest } of hidden) if (isLittle || shown.has(digest)) kept[index] = false;
}

export function mend(verdicts: Verdicts): void {
  for (const rule of [keepMoreOfShortPage, treatAlike, completeBodies, keepStructured, keepHeadings, dropHidden])
    rule(verdicts);
}
