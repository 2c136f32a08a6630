// What the first forest made of each block's surroundings, for the second forest to judge it by.
import { CONTEXT_WIDTH, type Description, Groups } from "./features.js";
import type { Block, Box } from "./layout.js";
import type { Surroundings } from "./surroundings.js";
import { coreOf, ratio, Totals } from "./totals.js";

/** Fills in the last columns of each row. */
export function addContext({ layout, rows, words, places }: Description, chances: Float32Array): void {
  const { blocks, boxes } = layout;
  const chanceOf = ({ index }: Block): number => chances[index] as number;
  const massOf = (block: Block): number => chanceOf(block) * block.size;
  const mass = new Totals(blocks, massOf);
  const votes = new Totals(blocks, chanceOf);
  const sure = new Totals(blocks, (block) => (chanceOf(block) > 0.7 ? block.size : 0));
  const paths = new Groups(blocks, ({ index }) => (places[index] as Surroundings).path);
  const [pathMass, pathWords] = [paths.total(massOf), paths.total(({ size }) => size)];
  const texts = new Groups(blocks, ({ digest }) => digest & 0x3fffffff);
  const copyVotes = texts.total(chanceOf);
  const cores = [0.5, 0.75, 0.9].map((share) => coreOf(boxes, mass, share));

  const sectionEnds = new Int32Array(blocks.length);
  for (let i = blocks.length - 1, end = blocks.length; i >= 0; i--) {
    sectionEnds[i] = end;
    if (blocks[i]?.box.heading) end = i;
  }

  const meanOver = (start: number, end: number): number => ratio(mass.between(start, end), words.between(start, end));
  const row: number[] = [];
  let section = 0;
  for (const block of blocks) {
    const { index, size } = block;
    const place = places[index] as Surroundings;
    const own = massOf(block);
    const meanOfOthers = (box: Box): number => {
      const others = words.within(box) - size;
      return others > 0 ? (mass.within(box) - own) / others : -1;
    };
    if (block.box.heading) section = index;
    row.length = 0;
    row.push(
      chanceOf(block),
      chances[index - 1] ?? 0,
      chances[index + 1] ?? 0,
      chances[index - 2] ?? 0,
      chances[index + 2] ?? 0,
    );
    row.push(
      meanOver(index - 4, index),
      meanOver(index + 1, index + 5),
      meanOver(index - 15, index),
      meanOver(index + 1, index + 16),
    );
    row.push(
      votes.between(index - 6, index + 7),
      chances[section] as number,
      meanOver(section, sectionEnds[index] as number),
    );
    for (const { box } of [place.wider, place.wider.wider, place.wider.wider.wider, place.medium, place.large])
      row.push(meanOfOthers(box), mass.within(box) / mass.all);
    row.push(
      meanOfOthers(place.small.box),
      place.unit ? meanOfOthers(place.unit.wider.box) : -1,
      meanOfOthers(place.withHeadline),
    );
    row.push(pathMass(index) / pathWords(index), pathMass(index) / mass.all, copyVotes(index) - chanceOf(block));
    for (const core of cores)
      row.push(index < core.start ? index - core.start : Math.max(0, index + 1 - core.end), meanOfOthers(core));
    row.push(mass.between(0, index) / mass.all, sure.between(0, index), sure.between(index + 1, blocks.length));
    row.push(mass.all, mass.all / words.all, sure.all / mass.all, mass.within(place.withHeadline) / mass.all);
    row.push(chanceOf(block) - meanOfOthers(place.wider.box), own / mass.all, sure.all - words.within(place.large.box));
    rows.values.set(row, (index + 1) * rows.width - CONTEXT_WIDTH);
  }
}
