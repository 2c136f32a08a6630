// How often `--focus` keeps the answer. Alone: node --import tsx bench/focus/index.ts [FOLDER]
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { focusOn } from "../../src/markdown/focus/index.js";
import { estimateTokens } from "../../src/markdown/tokens.js";
import { table } from "../table.js";
import { type Case, examsIn } from "./cases.js";
import { chapterFile, LANGUAGES } from "./faq.js";

/** Where Debian's packages put the FAQ. */
const INSTALLED = "/usr/share/doc/debian/FAQ";
const BUDGETS = [1000, 2000];

type Chooser = (page: string, question: string, budget: number) => string;

const unspaced = (text: string): string => text.replace(/\s+/g, "");

function keptShare(page: string, cases: Case[], budget: number, choose: Chooser): string {
  const kept = cases.filter(({ question, answers }) => {
    const chosen = choose(page, question, budget);
    if (estimateTokens(chosen) > budget) throw new Error(`Over the budget for: ${question}`);
    return answers.some((answer) => unspaced(chosen).includes(unspaced(answer)));
  }).length;
  return `${((100 * kept) / cases.length).toFixed(0)}% (${kept}/${cases.length})`;
}

/** The results as a Markdown table, or a line that says how to get the data. */
export function benchFocus(folder = INSTALLED, choose: Chooser = focusOn): string {
  if (!LANGUAGES.every((language) => existsSync(chapterFile(folder, language)))) {
    return `Focus was not measured: ${folder} lacks Debian's debian-faq, debian-faq-de and debian-faq-zh-cn 11.1.`;
  }
  const rows = LANGUAGES.flatMap((language) =>
    examsIn(folder, language).map(({ name, page, cases }) => {
      const share = (half: Case["half"], budget: number): string =>
        keptShare(
          page,
          cases.filter((each) => each.half === half),
          budget,
          choose,
        );
      const heldOut = BUDGETS.map((budget) => share("held out", budget));
      return [name, language, estimateTokens(page), share("tuning", 1000), ...heldOut];
    }),
  );
  const header = [
    "Questions",
    "Language",
    "Page tokens",
    "Tuning, 1000",
    ...BUDGETS.map((each) => `Held out, ${each}`),
  ];
  return table(header, rows);
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) console.log(benchFocus(process.argv[2]));
