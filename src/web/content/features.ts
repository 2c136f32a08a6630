// The numbers that describe each block to the forest. Training uses this same code, and any change to it, or to
// what it reads, calls for `npm run train`.
import type { Rows } from "./forest.js";
import { type Block, type Box, IN, type Layout, shareAmong } from "./layout.js";
import { type Lexicons, markupBag, PAGE_KINDS, pageBag, textBag, weigh } from "./lexicon.js";
import { type Surroundings, surroundingsOf } from "./surroundings.js";
import { coreOf, Groups, ratio, Totals } from "./totals.js";
import { isStop } from "./words.js";

const PARTS = Object.values(IN);
const TAG_NUMBERS = new Map("pre table p blockquote dd li td figcaption div".split(" ").map((tag, i) => [tag, i + 1]));

const proseOf = ({ size, linked, stops, commas }: Block): number =>
  size >= 10 && stops + commas > 0 ? size - linked : 0;

/** For each block, how much its words recur in the page's prose. Words that are everywhere count for less. */
function topicality(blocks: Block[]): number[] {
  const counts = new Uint16Array(2 ** 14);
  const mask = counts.length - 1;
  for (const block of blocks) if (proseOf(block) > 0) for (const word of block.words) (counts[word & mask] as number)++;
  return blocks.map((block) => {
    const own = proseOf(block) > 0 ? 1 : 0;
    let recurring = 0;
    for (const word of block.words) if ((counts[word & mask] as number) > own) recurring++;
    return recurring / block.size;
  });
}

export function describe(layout: Layout, lexicons: Lexicons): Rows {
  const { blocks, boxes, headline, titleWords, descriptionWords } = layout;
  const words = new Totals(blocks, ({ size }) => size);
  const surroundings = surroundingsOf(layout, lexicons, words);
  const places = blocks.map(({ box }) => surroundings[box.index] as Surroundings);
  const said = blocks.map((block) => weigh(lexicons.text, textBag(block)));
  const topical = topicality(blocks);

  const linked = new Totals(blocks, (block) => block.linked);
  const prose = new Totals(blocks, proseOf);
  const wording = new Totals(blocks, ({ index, size }) => size * (said[index] as number));
  const onTopic = new Totals(blocks, ({ index, size }) => size * (topical[index] as number));
  const headings = new Totals(blocks, ({ box }) => Math.sign(box.heading));
  const prices = new Totals(blocks, (block) => Math.sign(block.prices));
  const inMain = new Totals(blocks, ({ box, size }) => (box.parts & IN.main ? size : 0));
  const inArticle = new Totals(blocks, ({ box, size }) => (box.parts & IN.article ? size : 0));
  const recent = new Totals(blocks, ({ index, size }) => size * (places[index] as Surroundings).recent);
  const texts = new Groups(blocks, ({ digest }) => digest & 0x3fffffff);
  const copies = texts.total(() => 1);
  const repeated = new Totals(blocks, ({ index, size }) => (texts.first(index) < index ? size : 0));
  const paths = new Groups(blocks, ({ box }) => box.path);
  const [pathBlocks, pathWords] = [paths.total(() => 1), paths.total(({ size }) => size)];
  const [pathLinked, pathCopies] = [
    paths.total((block) => block.linked),
    paths.total(({ index }) => +(copies(index) > 1)),
  ];
  const pathWording = paths.total(({ index }) => said[index] as number);
  const [narrowCore, wideCore] = [coreOf(boxes, prose, 0.5), coreOf(boxes, prose, 0.8)];
  const top = headline?.index ?? 0;

  const bag = pageBag(layout);
  const page = [
    ...PAGE_KINDS.map((kind) => weigh(lexicons[kind], bag)),
    prose.all,
    prose.all / words.all,
    inMain.all / words.all,
    inArticle.all / words.all,
    prices.all / blocks.length,
    layout.type === "article" ? 1 : layout.type.includes("product") ? -1 : 0,
    // Near zero in a language that the lexicon does not know.
    said.reduce((sum, score) => sum + Math.abs(score), 0) / blocks.length,
  ];

  const row: number[] = [];
  const addBox = ({ box, score }: Surroundings): void => {
    const size = words.within(box);
    row.push(
      size / words.all,
      size / (box.end - box.start),
      linked.within(box) / size,
      wording.within(box) / size,
      score,
    );
  };
  const addRegion = (place: Surroundings, index: number): void => {
    const { box } = place;
    const [size, count] = [words.within(box), box.end - box.start];
    addBox(place);
    row.push(count, prose.within(box) / size, onTopic.within(box) / size, repeated.within(box) / size);
    row.push(box.controls / count, box.images / count, headings.within(box) / count, (index - box.start) / count);
  };
  const addRun = (start: number, end: number): void => {
    const size = words.between(start, end);
    row.push(size, ratio(linked.between(start, end), size), ratio(wording.between(start, end), size));
  };
  const distanceTo = ({ start, end }: Box, index: number): number =>
    index < start ? -words.between(index, start) : index >= end ? words.between(end, index + 1) : 0;

  let values = new Float32Array(0);
  let width = 0;
  let section = -1;
  let worstSection = 0;
  for (const block of blocks) {
    const { index, size, box } = block;
    const place = places[index] as Surroundings;
    if (box.heading) section = index;
    if (box.heading && index > top) worstSection = Math.min(worstSection, said[index] as number);
    row.length = 0;

    // Its text.
    row.push(size, block.letters / size, block.capitalised / size, block.numbers / size, block.stops / size);
    row.push(block.commas / size, block.prices, block.symbols, isStop(block.lastCode) ? 2 : +(block.lastCode === 58));
    row.push(
      said[index] as number,
      topical[index] as number,
      shareAmong(block, titleWords),
      shareAmong(block, descriptionWords),
    );
    row.push(copies(index), index - texts.first(index));

    // Its markup.
    row.push(block.links, block.linked / size, block.linkedHere / size, block.bold / size, block.italic / size);
    row.push(block.inControl / size, block.inCode / size, box.heading, TAG_NUMBERS.get(box.node.tag) ?? 10);
    row.push(weigh(lexicons.markup, markupBag(block)), place.score, place.inner, place.twins);
    for (const part of PARTS) row.push(box.parts & part ? 1 : 0);

    // The boxes around it.
    row.push(
      place.lowest,
      place.highest,
      place.sum,
      place.recent,
      place.innerLowest,
      place.innerRecent,
      place.mostTwins,
    );
    addRegion(place.wider, index);
    addBox(place.wider.wider);
    addBox(place.small);
    addRegion(place.medium, index);
    addRegion(place.large, index);
    const { unit } = place;
    row.push(unit?.twins ?? 0, unit ? words.within(unit.box) : 0, unit ? words.within(unit.wider.box) / words.all : 0);
    row.push(unit ? linked.within(unit.box) / words.within(unit.box) : -1, unit ? prices.within(unit.box) : -1);

    // Blocks with the same markup.
    row.push(pathBlocks(index), pathWords(index) / words.all, pathWords(index) / pathBlocks(index));
    row.push(
      pathLinked(index) / pathWords(index),
      pathCopies(index) / pathBlocks(index),
      pathWording(index) / pathBlocks(index),
    );

    // Its neighbours, and the heading that it comes under.
    addRun(index - 1, index);
    addRun(index + 1, index + 2);
    addRun(index - 5, index);
    addRun(index + 1, index + 6);
    row.push(said[section] ?? 0, index - section, blocks[section]?.box.heading ?? 0, worstSection);

    // Its place in the page.
    row.push(
      words.between(0, index) / words.all,
      ratio(prose.between(0, index), prose.all),
      prose.between(index + 1, blocks.length),
    );
    row.push(headline ? index - top : 1e4, prose.between(top, index), words.within(place.withHeadline) / words.all);
    row.push(ratio(prose.within(place.withHeadline), prose.all), box.depth - place.withHeadline.depth);
    row.push(distanceTo(narrowCore, index), distanceTo(wideCore, index), box.depth - narrowCore.depth);

    // How it stands against the page's best.
    row.push(
      (said[index] as number) - wording.all / words.all,
      place.recent - recent.all / words.all,
      size / words.all,
    );
    row.push(
      ratio(prose.within(place.large.box), prose.all),
      ratio(prose.between(top, index), prose.between(top, blocks.length)),
    );
    row.push(...page);

    if (width === 0) {
      width = row.length;
      values = new Float32Array(width * blocks.length);
    }
    values.set(row, index * width);
  }
  return { values, width };
}
