const BAR_CELLS = 20;

/** A bar that is filled to `share`, from 0 to 1. */
export function bar(share: number): string {
  const filled = Math.round(Math.min(1, Math.max(0, share)) * BAR_CELLS);
  return "█".repeat(filled) + "░".repeat(BAR_CELLS - filled);
}

/** "45s", "3m 20s", "5h 2m", "6d 4h" */
export function duration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const parts = [
    `${Math.floor(seconds / 86_400)}d`,
    `${Math.floor(seconds / 3600) % 24}h`,
    `${Math.floor(seconds / 60) % 60}m`,
    `${seconds % 60}s`,
  ];
  const first = parts.findIndex((part) => !part.startsWith("0"));
  return first < 0
    ? "0s"
    : parts
        .slice(first, first + 2)
        .filter((part) => !part.startsWith("0"))
        .join(" ");
}

/** Breaks text at spaces so that lines fit `width`, and indents each. With no width it only indents. */
export function wrap(text: string, indent: string, width?: number): string {
  const room = width && Math.max(20, width - indent.length);
  const fitting = room ? new RegExp(`\\S.{0,${room - 1}}(?=\\s|$)|\\S+`, "gu") : undefined;
  const lines = text
    .split("\n")
    .flatMap((line) => (fitting && line.length > (room ?? 0) ? (line.match(fitting) ?? []) : [line]));
  return lines.map((line) => (indent + line).trimEnd()).join("\n");
}

/** Rows in aligned columns: numbers to the right, text to the left. */
export function columns(rows: (string | number)[][]): string[] {
  const widths =
    rows[0]?.map((_, index) => rows.reduce((widest, row) => Math.max(widest, String(row[index] ?? "").length), 0)) ??
    [];
  const isNumeric = widths.map((_, index) => rows.some((row) => typeof row[index] === "number"));
  const pad = (cell: string | number, index: number): string =>
    String(cell)[isNumeric[index] ? "padStart" : "padEnd"](widths[index] ?? 0);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}
