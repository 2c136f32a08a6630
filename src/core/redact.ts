const MASK = "[REDACTED]";

/** Replaces the exact configured keys, and nothing else. */
export const maskKeys = (text: string, keys: readonly string[]): string =>
  keys.reduce((masked, key) => masked.replaceAll(key, MASK), text);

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

/** For errors and traces only: also hides what merely looks like a secret, which would spoil fetched text. */
export const maskDiagnostic = (text: string, keys: readonly string[]): string =>
  maskKeys(text, keys)
    .replace(/(:\/\/)[^\s/]+@/g, `$1${MASK}@`)
    .replace(/([?&][\w-]{0,40}(?:signature|sig|token|key|secret|password|credential)=)[^\s&"']+/gi, `$1${MASK}`)
    .replace(/\b(Bearer )[\w.~+/=-]{16,}/g, `$1${MASK}`)
    .replace(/\b(?:tvly|pplx|sk|fc|gh[pousr]|github_pat)[-_][\w-]{20,}/g, MASK);
