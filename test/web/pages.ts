import { htmlContent } from "../../src/web/html/index.js";
import { toMarkdown } from "../../src/web/html/markdown.js";
import { parse } from "../../src/web/html/parse.js";
import { tidy } from "../../src/web/html/tidy.js";

export const BASE = new URL("https://example.com/docs/page");

/** All of a fragment as Markdown, with nothing judged. */
export function convert(html, options = {}) {
  const tree = parse(html);
  tidy(tree);
  return toMarkdown(tree.root, { base: BASE, images: [], hasTex: () => false, ...options });
}

export const mainContent = async (html, options) => (await htmlContent(html, BASE).page(options)).content;

const SENTENCES = [
  "The harbour dries out at low water, so boats that draw more than a metre wait outside the bar.",
  "Spring tides follow the new and the full moon by about two days, and they run hardest past the headland.",
  "A falling glass adds a little to every height in the table, while a steady east wind takes some away.",
  "Pilots board at the fairway buoy, although in heavy weather they lead ships in from the launch instead.",
  "The old lock gates were replaced last winter, and the basin now holds its level through the whole ebb.",
  "Visitors may lie on the north pontoon for a week, provided that they report to the office on arrival.",
  "Fog is common in early summer, when warm air drifts over water that has not yet lost its chill.",
];

export const sentence = (n) => SENTENCES[n % SENTENCES.length];

export const paragraphs = (count, from = 0) =>
  Array.from({ length: count }, (_, i) => `<p>${sentence(from + i)} ${sentence(2 * (from + i) + 3)}</p>`).join("\n");

const menu = (...names) => `<ul>${names.map((name) => `<li><a href="/${name}">${name}</a></li>`).join("")}</ul>`;

/** Matches what `site` puts around the content. */
export const FURNITURE = /Careers|cookies|newsletter|Popular|rights reserved|Privacy/;

export const site = (main, title = "Harbour notes") => `<!doctype html><title>${title} | Coastwise</title>
<div class="cookie-banner"><p>We use cookies to improve your experience. By continuing you accept our use of cookies.</p><button>Accept</button></div>
<header class="site-header"><a href="/">Coastwise</a><nav>${menu("Home", "Charts", "Careers", "Contact")}</nav></header>
${main}
<aside class="sidebar"><h3>Popular posts</h3>${menu("Ten knots to know", "Choosing an anchor", "Winter storage")}
<form class="newsletter"><p>Sign up for our newsletter and get weekly tips in your inbox.</p><input type="email"><button>Subscribe</button></form></aside>
<footer>${menu("Privacy", "Terms")}<p>© 2026 Coastwise. All rights reserved.</p></footer>`;
