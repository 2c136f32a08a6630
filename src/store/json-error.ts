import { printParseErrorCode, visit } from "jsonc-parser";
import { quietly } from "./files.js";

/** The first mistake in some JSON, and its line. */
export function describeJsonError(text: string): string {
  if (!text.trim()) return "it is empty";
  let first: string | undefined;
  const onError: NonNullable<Parameters<typeof visit>[1]["onError"]> = (code, offset, _length, line, column) => {
    const found = text[offset] ?? "";
    const cause = /[“”‘’']/.test(found)
      ? 'a quote that is not a straight double one (")'
      : /[}\]]/.test(found) && text.slice(0, offset).trimEnd().endsWith(",")
        ? "a comma before the closing bracket"
        : printParseErrorCode(code)
            .replace(/\B[A-Z]/g, " $&")
            .toLowerCase();
    first ??= `${cause} at line ${line + 1}, column ${column + 1}`;
  };
  // Very deep nesting overflows this parser's stack.
  quietly(() => visit(text, { onError }, { disallowComments: true }));
  return first ?? "it cannot be parsed";
}
