import { closest, distance } from "fastest-levenshtein";

/** "Did you mean X?", if one of `known` is a plausible correction of `typed`. */
export function didYouMean(typed: string, known: readonly string[]): string | undefined {
  if (known.length === 0 || typed.length > 100) return undefined;
  const nearest = closest(typed.toLowerCase(), known);
  const plausible = distance(typed.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, typed.length / 3);
  return plausible ? `Did you mean ${nearest}?` : undefined;
}
