import { SECRET_PARAMETER } from "./private-url.js";

export const MASK = "[REDACTED]";
/** A shorter start of a key is only its vendor's prefix. */
const SHORTEST_START = 10;

const patterns = new WeakMap<readonly string[], RegExp>();

/** A key's punctuation gains a backslash on its way into Markdown, and a percent code on its way into a URL. */
function spellingsOf(key: string): string {
  return key.replace(/[^a-z\d\x80-\uffff]/gi, (mark) => {
    const code = mark.charCodeAt(0).toString(16).padStart(2, "0");
    return `(?:\\\\?\\x${code}|%${code}|%${code.toUpperCase()})`;
  });
}

/** Replaces the configured keys, and nothing else. */
export function maskKeys(text: string, keys: readonly string[]): string {
  if (keys.length === 0) return text;
  const pattern = patterns.get(keys) ?? new RegExp(keys.map(spellingsOf).join("|"), "g");
  patterns.set(keys, pattern);
  return text.replace(pattern, MASK);
}

/** `maskKeys` over every string of a JSON value. Parts that hold no key are not copied. */
export function maskValue<T>(value: T, keys: readonly string[]): T {
  if (typeof value === "string") return maskKeys(value, keys) as T;
  if (keys.length === 0 || typeof value !== "object" || value === null) return value;
  let changed = false;
  const entries = Object.entries(value).map(([name, item]) => {
    const entry = [maskKeys(name, keys), maskValue(item, keys)] as const;
    changed ||= entry[0] !== name || entry[1] !== item;
    return entry;
  });
  if (!changed) return value;
  return (Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries)) as T;
}

/** A message shortens the values that it quotes, and the cut may fall inside a key. */
function maskCutKey(text: string, key: string): string {
  return text.replace(/(?<!\S)\S+…/g, (word) => {
    const at = word.lastIndexOf(key.slice(0, SHORTEST_START));
    return at >= 0 && key.startsWith(word.slice(at, -1)) ? `${word.slice(0, at)}${MASK}…` : word;
  });
}

/** For errors and traces only: also hides what merely looks like a secret, which would spoil fetched text. */
export const maskDiagnostic = (text: string, keys: readonly string[]): string =>
  keys
    .reduce(maskCutKey, maskKeys(text, keys))
    .replace(/(?<=:\/\/)[^\s/]+@|(?<=")[^\s/":]+:[^\s/"]+@/g, `${MASK}@`)
    .replace(new RegExp(`(${SECRET_PARAMETER.source})[^\\s&"']+`, "gi"), `$1${MASK}`)
    .replace(/\b(Bearer )[\w.~+/=-]{16,}/g, `$1${MASK}`)
    .replace(/\b(?:tvly|pplx|sk|fc|gh[pousr]|github_pat)[-_][\w-]{20,}/g, MASK);
