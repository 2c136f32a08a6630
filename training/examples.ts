import { type Layout, layOut } from "../src/web/content/layout.js";
import { parse } from "../src/web/html/parse.js";
import { tidy } from "../src/web/html/tidy.js";
import { labelsOf } from "./labels.js";
import { type MarkedPage, tokensOf } from "./pages.js";

export interface Example {
  page: MarkedPage;
  /** The registered domain, near enough: subdomains share their templates. */
  site: string;
  layout: Layout;
  /** For each block, the share of it that is main content. */
  labels: Float32Array;
  /** The words of the marked text, and the share of them that the page's HTML holds. */
  wanted: number;
  coverage: number;
}

function siteOf({ url, id }: MarkedPage): string {
  const host = URL.canParse(url) ? new URL(url).hostname : id;
  return /[^.]+\.((com?|org|ac|gov|net)\.\w\w|[^.]+)$/.exec(host)?.[0] ?? host;
}

export function exampleOf(page: MarkedPage): Example {
  const tree = parse(page.html());
  tidy(tree);
  const layout = layOut(tree);
  const labels = labelsOf(layout.blocks, page.text);
  const wanted = tokensOf(page.text).length;
  const found = layout.blocks.reduce((sum, { size, index }) => sum + size * (labels[index] as number), 0);
  return { page, site: siteOf(page), layout, labels, wanted, coverage: found / (wanted || 1) };
}

/** Each fold with all the others. The pages of one site are always in one fold. */
export function splitsOf<T extends Example>(examples: T[], count: number): { seen: T[]; unseen: T[] }[] {
  const sites = [...new Set(examples.map(({ site }) => site))].sort();
  const foldOf = new Map(sites.map((site, i) => [site, i % count]));
  return Array.from({ length: count }, (_, fold) => ({
    seen: examples.filter(({ site }) => foldOf.get(site) !== fold),
    unseen: examples.filter(({ site }) => foldOf.get(site) === fold),
  }));
}
