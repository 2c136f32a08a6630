import jsTokens from "js-tokens";
import { transform } from "sucrase";
import { ScoutlineError } from "../../core/errors.js";
import { LAST_THROW } from "./protocol.js";

export const atLine = (line: number | string | undefined): string => (line ? ` at line ${line}` : "");

/** A thrown literal has no stack trace, so each such `throw` first notes its own. */
function markThrows(code: string): string {
  if (!code.includes("throw")) return code;
  let marked = "";
  let [afterThrow, previous] = [false, ""];
  for (const { type, value } of jsTokens(code)) {
    if (afterThrow && /^["'`{[\d]/.test(value)) marked += `globalThis.${LAST_THROW} = new Error().stack, `;
    if (type !== "WhiteSpace") afterThrow = value === "throw" && !previous.endsWith(".");
    previous = value;
    marked += value;
  }
  return marked;
}

/** The script as a JavaScript function, line for line. */
export function compile(script: string): string {
  const wrapped = `(async function () {${script.replace(/^#!.*/, "")}\n})`;
  try {
    return markThrows(transform(wrapped, { transforms: ["typescript"], disableESTransforms: true }).code);
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const line = loc && Math.min(loc.line, script.trimEnd().split("\n").length);
    throw new ScoutlineError(
      "SCRIPT_ERROR",
      `The script has a syntax error${atLine(line)}: ${message.replace(/ \(\d+:\d+\)$/, "")}`,
    );
  }
}
