import { size } from "./text.js";

export interface Limit {
  /** What is limited, as an error names it. */
  what: string;
  bytes: number;
}

export const MIB = 2 ** 20;

export const LIMITS = {
  reply: { what: "a provider's reply", bytes: 64 * MIB },
  page: { what: "a page", bytes: 20 * MIB },
  document: { what: "a PDF or sitemap", bytes: 50 * MIB },
  input: { what: "a manifest, script or call argument", bytes: 16 * MIB },
  notes: { what: "a context file", bytes: MIB / 4 },
  script: { what: "a script's memory", bytes: 128 * MIB },
} as const satisfies Record<string, Limit>;

export const MAX_REDIRECTS = 10;

/** The longest delay that a timer can hold. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** "the 20 MiB limit for a page" */
export const nameLimit = ({ what, bytes }: Limit): string => `the ${size(bytes)} limit for ${what}`;
