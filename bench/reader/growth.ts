// Pages of one shape at two sizes, to show that the cost grows no faster than the page.

const sentence = (i: number): string => `Reading ${i} was taken at the harbour mouth, an hour before high water.`;
const repeat = (count: number, make: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => make(i)).join("");

const section = (i: number): string =>
  `<section class="entry"><h2>Station ${i}</h2>${repeat(4, (n) => `<p>${sentence(i + n)} See <a href="/s/${i}">its <b>chart</b></a>.</p>`)}` +
  `<ul><li>Flood<li>Ebb</ul><pre><code>tide --station ${i}</code></pre><table><tr><th>Time<th>Height<tr><td>${i}<td>4.2</table></section>`;

/** Each takes a scale: at 1 the first is as large as the usual page, and at 10 the nested ones are 50,000 deep. */
export const SHAPES: Record<string, (scale: number) => string> = {
  "a long page": (scale) => `<main>${repeat(400 * scale, section)}</main>`,
  "nested boxes": (scale) => repeat(5000 * scale, () => "<div>") + section(0) + "</div>".repeat(5000 * scale),
  "nested lists, with text at each level": (scale) => repeat(2500 * scale, (i) => `<ul><li>${sentence(i)}`),
  "one table": (scale) => `<table><tr><th>No.<th>Note${repeat(3000 * scale, (i) => `<tr><td>${i}<td>${sentence(i)}`)}`,
};
