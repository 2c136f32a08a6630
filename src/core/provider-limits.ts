import { failure, type ScoutlineError } from "./errors.js";

/** The input is past one provider's limit, so another may still take it. `limit` is such as "a query of at most 50 words". */
export const pastLimit = (provider: string, limit: string): ScoutlineError =>
  failure("unfit", `${provider} takes ${limit}`, { help: "Shorten it, or use another provider.", unsent: true });

/** Providers count characters as code points, of which a text has at least half its length. */
export function refuseLong(provider: string, what: string, text: string, max: number): void {
  if (text.length > max && (text.length > 2 * max || [...text].length > max))
    throw pastLimit(provider, `a ${what} of at most ${max.toLocaleString("en")} characters`);
}
