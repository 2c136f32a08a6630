// Each extractor as a function from HTML to Markdown, parsing included.
import { createRequire } from "node:module";
import { PAGE_URL, readMarked } from "../../training/pages.js";

export type Extract = (html: string) => string | Promise<string>;

const peer = createRequire(new URL("../peers/package.json", import.meta.url));

export function hasPeers(): boolean {
  try {
    return Boolean(peer.resolve("turndown"));
  } catch {
    return false;
  }
}

export const OURS = "scoutline";
export const BASELINE = "Readability with Turndown";

export const EXTRACTORS: Record<string, () => Promise<Extract>> = {
  [OURS]: async () => (html) => readMarked(html),

  async [BASELINE]() {
    const { parseHTML } = peer("linkedom");
    const { Readability } = peer("@mozilla/readability");
    const turndown = new (peer("turndown"))({ headingStyle: "atx", codeBlockStyle: "fenced" });
    return (html) => turndown.turndown(new Readability(parseHTML(html).document).parse()?.content ?? "");
  },

  async Defuddle() {
    const { parseHTML } = peer("linkedom");
    const { Defuddle } = await import(new URL("../peers/node_modules/defuddle/dist/node.js", import.meta.url).href);
    // With `useAsync` it would ask other sites for what a page lacks.
    return async (html) =>
      (await Defuddle(parseHTML(html).document, PAGE_URL, { markdown: true, useAsync: false })).content;
  },
};
