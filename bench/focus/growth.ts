// Time and memory of the Markdown steps at 2 and 20 MiB, on prose and on hostile pages. Each figure is its own process.
// Run: node --import tsx bench/focus/growth.ts [SHAPE]
import { execFileSync } from "node:child_process";
import { MIB } from "../../src/core/limits.js";
import { linksOf } from "../../src/markdown/extract.js";
import { focusOn } from "../../src/markdown/focus/index.js";
import { headingsOf } from "../../src/markdown/headings.js";
import { withoutImages } from "../../src/markdown/images.js";
import { slice } from "../../src/markdown/paging.js";
import { plainText } from "../../src/markdown/text.js";

const SENTENCE = "The *client* waits before it retries, as [the guide](https://example.com/a) explains. ";

/** What is repeated to make each page. */
const SHAPES: Record<string, string> = {
  prose: `## Retries\n\n${`${SENTENCE.repeat(4)}\n\n`.repeat(6)}![chart](a.png)\n\n`,
  brackets: "![[",
  backticks: "`a``b```c ",
  emphasis: "*a_",
  quotes: ">",
  nesting: `${"- ".repeat(500)}a\n`,
  items: "- a\n",
  headings: "# a\n",
  table: "a|b\n-|-\n",
  blank: "\n",
};

const STEPS: Record<string, (page: string) => unknown> = {
  slice: (page) => slice(page, { offset: page.length / 2, maxTokens: 3000 }),
  outline: headingsOf,
  focus: (page) => focusOn(page, "how long does a client wait", 1000),
  text: plainText,
  links: linksOf,
  images: withoutImages,
};

const [, script = "", shape, step, size] = process.argv;
if (shape && step) {
  const page = "".padEnd(Number(size) * MIB, SHAPES[shape]);
  const before = process.cpuUsage();
  STEPS[step]?.(page);
  const { user, system } = process.cpuUsage(before);
  console.log(`${((user + system) / 1e6).toFixed(2)} s, ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
} else {
  for (const name of shape ? [shape] : Object.keys(SHAPES)) {
    for (const each of Object.keys(STEPS)) {
      const figures = ["2", "20"].map((mib) =>
        String(execFileSync(process.execPath, [...process.execArgv, script, name, each, mib])).trim(),
      );
      console.log(`${name} ${each}: ${figures.join(" → ")}`);
    }
  }
}
