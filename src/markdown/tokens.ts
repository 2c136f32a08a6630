// Estimates what text costs a language model. Costs are kept in quarters of a token, so that they add up exactly.
const QUARTERS = 4;

function quartersOf(unit: number): number {
  const lower = unit | 0x20;
  if (unit === 0x20 || (lower >= 0x61 && lower <= 0x7a)) return 1;
  // Digits, punctuation, and the alphabets and abugidas below Hangul.
  if (unit < 0x1100) return 2;
  // Chinese, Japanese, Korean and symbols. An emoji is two units.
  return QUARTERS;
}

export function estimateTokens(text: string, start = 0, end = text.length): number {
  let quarters = 0;
  for (let index = start; index < end; index++) quarters += quartersOf(text.charCodeAt(index));
  return Math.ceil(quarters / QUARTERS);
}

/** The furthest index, up to `end`, that `tokens` pay for from `start`. */
export function reach(text: string, start: number, tokens: number, end = text.length): number {
  let left = tokens * QUARTERS;
  for (let index = start; index < end; index++) {
    left -= quartersOf(text.charCodeAt(index));
    if (left < 0) return index;
  }
  return end;
}
