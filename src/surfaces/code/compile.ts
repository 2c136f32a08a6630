import jsTokens from "js-tokens";
import { transform } from "sucrase";
import { ScoutlineError } from "../../core/errors.js";
import { LAST_LINE } from "./protocol.js";

export const atLine = (line: number | undefined): string => (line ? ` at line ${line}` : "");

export const linesIn = (text: string): number => text.trimEnd().split("\n").length;

/** A thrown literal and an interrupted loop leave no usable stack trace, so those places note their own line as they run. */
function markLines(code: string): string {
  const marked: string[] = [];
  let [line, depth, beforeLast, last] = [1, 0, "", ""];
  /** The depth of the brackets of a `for` whose condition is still to come. */
  let forDepth = -1;
  const follows = (keyword: string): boolean => last === keyword && !beforeLast.endsWith(".");
  for (const { type, value } of jsTokens(code)) {
    const mark = `${LAST_LINE} = ${line}`;
    const isBlank = /WhiteSpace|LineTerminator|Comment/.test(type);
    if (!isBlank) {
      if (follows("throw") && /^["'`{[\d]/.test(value)) marked.push(` ${mark}, `);
      if (last === ";" && depth === forDepth) {
        marked.push(value === ";" ? mark : `${mark}, `);
        forDepth = -1;
      }
      if (type === "Punctuator") depth += Number("([{".includes(value)) - Number(")]}".includes(value));
      if (depth < forDepth) forDepth = -1;
      if (value === "(" && follows("for")) forDepth = depth;
    }
    marked.push(value === "(" && follows("while") ? `(${mark}, ` : value);
    line += value.split("\n").length - 1;
    if (!isBlank) [beforeLast, last] = [last, value];
  }
  return marked.join("");
}

/** The script as a JavaScript function, line for line. */
export function compile(script: string): string {
  const wrapped = `(async function () {${script.replace(/^#!.*/, "")}\n})`;
  try {
    return markLines(transform(wrapped, { transforms: ["typescript"], disableESTransforms: true }).code);
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const where = atLine(loc && Math.min(loc.line, linesIn(script)));
    throw new ScoutlineError(
      "SCRIPT_ERROR",
      `The script has a syntax error${where}: ${message.replace(/ \(\d+:\d+\)$/, "")}`,
    );
  }
}
