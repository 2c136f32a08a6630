import type { SearchRequest } from "./tasks.js";

const CODES = { us: "US", cn: "CN" } as const;

/** The ISO 3166 code, in the capitals that most providers expect. */
export const countryCode = (location: SearchRequest["location"]): "US" | "CN" | undefined =>
  location && CODES[location];
