import type { Recency } from "./tasks.js";

const DAY_MS = 86_400_000;
const PERIODS = {
  oneDay: { name: "day", days: 1 },
  oneWeek: { name: "week", days: 7 },
  oneMonth: { name: "month", days: 30 },
  oneYear: { name: "year", days: 365 },
  noLimit: undefined,
} as const;

export const periodName = (recency: Recency = "noLimit"): "day" | "week" | "month" | "year" | undefined =>
  PERIODS[recency]?.name;

/** The ISO time at which the period began. */
export function periodStart(recency: Recency | undefined, now: number): string | undefined {
  const period = PERIODS[recency ?? "noLimit"];
  return period && new Date(now - period.days * DAY_MS).toISOString();
}

/** The period in the `tbs` notation that several providers borrow from Google. */
export function periodTbs(recency?: Recency): `qdr:${"d" | "w" | "m" | "y"}` | undefined {
  const name = periodName(recency);
  return name && (`qdr:${name[0]}` as `qdr:${"d" | "w" | "m" | "y"}`);
}
