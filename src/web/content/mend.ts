// The model counts words, and so thinks little of losing a heading, a listing or a last short line. A reader does mind.
import { type Block, type Box, IN, type Layout } from "./layout.js";
import { Groups, ratio, Totals } from "./totals.js";

const AROUND_CONTENT = IN.nav | IN.footer | IN.aside | IN.dialog;
const APART = AROUND_CONTENT | IN.hidden | IN.noscript | IN.button;
const FLOW = /^(h[1-6]|[uod]l|li|d[td]|details|summary|section)$/;
const AUTHOR = /author|user-?name|poster|byline/i;
/** In words. */
const SHORT_PAGE = 300;
const SHORT_HIDDEN_TEXT = 60;

export interface Verdicts extends Layout {
  /** For each block, the chance that it is main content, and whether it is kept. */
  chances: Float32Array;
  kept: boolean[];
}

/** Whether a box is in a menu, a sidebar or a hidden part that the other is not in. */
export const isApartFrom = (box: Box, other: Box): boolean => (box.parts & ~other.parts & APART) !== 0;

const wordsIn = (blocks: Block[]): number => blocks.reduce((sum, { size }) => sum + size, 0);

const isMenu = ({ links, linked, size, isStructured }: Block): boolean =>
  links >= 3 && linked === size && !isStructured;

/** Keeps the blocks that pass the test, unless the model gave them less than this chance. */
function keep({ blocks, chances, kept }: Verdicts, leastChance: number, test: (block: Block) => boolean): void {
  for (const block of blocks) {
    const { index, inControl, size, box } = block;
    const isControl = inControl === size && !box.heading;
    if (!kept[index] && !isControl && (chances[index] as number) >= leastChance && test(block)) kept[index] = true;
  }
}

/**
 * On a short page a stray line costs little, and a lost one may be all that the page had to say. The model has seen few
 * such pages, so their `<main>` is taken at its word.
 */
function settleShortPage(verdicts: Verdicts): void {
  const { blocks, chances, kept } = verdicts;
  if (wordsIn(blocks) > SHORT_PAGE) return;
  const home = blocks.some(({ box }) => (box.parts & (IN.main | APART)) === IN.main) ? IN.main : 0;
  const isAtHome = ({ box }: Block): boolean => (box.parts & (home | APART)) === home;
  keep(verdicts, home ? 0.05 : 0.1, (block) => isAtHome(block) && !isMenu(block));
  if (!blocks.some((block) => kept[block.index] && isAtHome(block))) return;
  for (const block of blocks) if (!isAtHome(block) && (chances[block.index] as number) < 0.5) kept[block.index] = false;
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

/** Posts that are kept keep their authors, and a product its price. */
function keepLabels(verdicts: Verdicts): void {
  const { blocks, kept, headline } = verdicts;
  const alike = new Groups(blocks, ({ box }) => box.path).total(() => 1);
  const isAuthor = ({ box, nodes }: Block): boolean =>
    (box.node.tag === "header" && (box.parts & IN.article) !== 0) ||
    AUTHOR.test(`${box.node.className} ${nodes[0]?.parent?.className}`);
  const price = headline && blocks.slice(headline.index + 1, headline.index + 4).find(({ prices }) => prices > 0);
  keep(verdicts, 0, (block) => {
    const { index, size, box } = block;
    if (size > 10 || box.parts & APART) return false;
    return block === price || (alike(index) >= 3 && Boolean(kept[index - 1] || kept[index + 1]) && isAuthor(block));
  });
}

/** Where most of a body of running text is kept, so is the rest of it. */
function completeBodies(verdicts: Verdicts): void {
  const { blocks, boxes, kept } = verdicts;
  const bodies: number[] = [];
  for (const box of boxes) {
    const { node, parent, parts } = box;
    const isFlow = parts & IN.quote || node.tag === "p" || (!node.className && FLOW.test(node.tag));
    bodies.push(parent && isFlow && !isApartFrom(box, parent) ? (bodies[parent.index] as number) : box.index);
  }
  const sameBody = new Groups(blocks, ({ box }) => bodies[box.index] as number);
  const [all, chosen] = [
    sameBody.total(({ size }) => size),
    sameBody.total(({ size, index }) => (kept[index] ? size : 0)),
  ];
  keep(verdicts, 0.02, ({ index }) => chosen(index) > 0.6 * all(index));
}

/** A listing, a table or a figure's caption. Links without a header row are a menu. */
function isExhibit({ box, isStructured, linked, size, nodes }: Block): boolean {
  return (isStructured || (box.parts & IN.figure) !== 0) && (linked <= 0.8 * size || nodes[0]?.parent?.tag === "th");
}

/** An exhibit stays if the text around it does. */
function keepExhibits(verdicts: Verdicts): void {
  const { blocks, boxes, kept } = verdicts;
  const text = new Totals(blocks, (block) => (isExhibit(block) ? 0 : block.size));
  const keptText = new Totals(blocks, (block) => (kept[block.index] && !isExhibit(block) ? block.size : 0));
  const settings: Box[] = [];
  for (const box of boxes)
    settings.push(box.parent && text.within(box) < 10 ? (settings[box.parent.index] as Box) : box);
  keep(verdicts, 0, (block) => {
    if (!isExhibit(block)) return false;
    const { box } = block;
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
  const isHidden = ({ box }: Block): boolean => (box.parts & (IN.hidden | IN.muted)) !== 0 && !(box.parts & IN.panel);
  const chosen = blocks.filter(({ index }) => kept[index]);
  const hidden = chosen.filter(isHidden);
  if (hidden.length === 0) return;
  const isLittle = wordsIn(hidden) < Math.min(SHORT_HIDDEN_TEXT, wordsIn(chosen) / 2);
  const shown = new Set(chosen.filter((block) => !isHidden(block)).map(({ digest }) => digest));
  for (const { index, digest } of hidden) if (isLittle || shown.has(digest)) kept[index] = false;
}

/** Content does not open with a row of links. */
function dropLeadingMenu({ blocks, kept }: Verdicts): void {
  const first = blocks.findIndex((block) => kept[block.index] && !isMenu(block));
  if (first > 0) kept.fill(false, 0, first);
}

export function mend(verdicts: Verdicts): void {
  for (const rule of [
    settleShortPage,
    treatAlike,
    keepLabels,
    completeBodies,
    keepExhibits,
    keepHeadings,
    dropHidden,
    dropLeadingMenu,
  ])
    rule(verdicts);
}
