import { eachBlock } from "./blocks.js";

const CODE_SPAN = /((?<!`)`+[^`]+`+)/;

/** Rewrites a provider's citation markers. Code is left alone, where `x[[1]]` and `[^1]` mean something else. */
export function replaceMarkers(
  report: string,
  marker: RegExp,
  plain: (found: string, label: string) => string,
): string {
  const parts: string[] = [];
  let from = 0;
  eachBlock(report, ({ kind, start, end }) => {
    if (kind === "code") return;
    // Splitting at a pattern with one group leaves the code spans at the odd places.
    const pieces = report.slice(start, end).split(CODE_SPAN);
    parts.push(
      report.slice(from, start),
      pieces.map((piece, index) => (index % 2 ? piece : piece.replace(marker, plain))).join(""),
    );
    from = end;
  });
  return parts.join("") + report.slice(from);
}
