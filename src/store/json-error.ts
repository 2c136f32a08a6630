import { printParseErrorCode, visit } from "jsonc-parser";
import { quietly } from "./files.js";

const CAUSES: Record<string, string> = {
  InvalidCommentToken: "a comment, which JSON does not allow,",
  InvalidEscapeCharacter: "a backslash that is not doubled, in the text",
  InvalidUnicode: "a backslash that is not doubled, in the text",
  InvalidCharacter: "a tab or another control character, in the text",
  InvalidSymbol: "a word that is not in double quotes",
  UnexpectedEndOfString: "a text with no closing quote on its line",
};

function causeOf(code: string, before: string, found: string): string {
  if (/[“”‘’']/.test(found)) return 'a quote that is not a straight double one (")';
  if (found === "`") return "a Markdown code fence";
  if (/[^\S \t\r\n]|\p{Cf}/u.test(found)) return "an invisible character, such as a no-break space,";
  if (/[}\]]/.test(found) && before.trimEnd().endsWith(",")) return "a comma before the closing bracket";
  return CAUSES[code] ?? code.replace(/\B[A-Z]/g, " $&").toLowerCase();
}

/** The first mistake in some JSON, and its line. */
export function describeJsonError(text: string): string {
  if (!text.trim()) return "it is empty";
  let first: string | undefined;
  const onError: NonNullable<Parameters<typeof visit>[1]["onError"]> = (code, offset, _length, line, column) => {
    if (first) return;
    const cause = causeOf(printParseErrorCode(code), text.slice(0, offset), text[offset] ?? "");
    first = `${cause} at line ${line + 1}, column ${column + 1}`;
  };
  // Very deep nesting overflows this parser's stack.
  quietly(() => visit(text, { onError }, { disallowComments: true }));
  return first ?? "it cannot be parsed";
}
