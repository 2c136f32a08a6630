/** The greatest index at or below `index` where a cut splits no surrogate pair. */
export const safeCut = (text: string, index: number): number =>
  index > 0 && (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;

/** The ellipsis rule: at most `max` characters, the last of them `…` if anything was cut. */
export function ellipsize(text: string, max?: number): string {
  if (max === undefined || max <= 0 || text.length <= max) return text;
  return `${text.slice(0, safeCut(text, max - 1)).trimEnd()}…`;
}

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A user's value as an error message shows it. */
export function quote(value: unknown): string {
  try {
    return ellipsize((typeof value === "number" ? undefined : JSON.stringify(value)) ?? String(value), 120);
  } catch {
    // A library's caller can pass what JSON cannot hold.
    return `a value of type ${typeof value}`;
  }
}

/** "a, b or c" */
export const listOf = (items: readonly string[], last = "or"): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join("");

export const plural = (count: number, noun: string, many = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : many}`;

/** "812 B", "4.2 KiB", "100 MiB" */
export function size(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${["B", "KiB", "MiB", "GiB"][power]}`;
}

export const commaList = (text: string): string[] =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it removes
const CONTROLS = /\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|[\0-\x08\x0b-\x1f\x7f-\x9f]/g;

/** Removes whatever a terminal would obey rather than show. Tabs and line feeds stay. */
export const stripControls = (text: string): string => text.replace(CONTROLS, "");
