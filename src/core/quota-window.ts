import type { Quota, QuotaCategory, QuotaWindow } from "./tasks.js";

type Figure = number | null | undefined;

export interface Figures {
  used?: Figure;
  limit?: Figure;
  remaining?: Figure;
  remainingPercent?: Figure;
  durationSeconds?: Figure;
  /** Epoch milliseconds or an ISO time. */
  resetsAt?: number | string | null;
}

/** A window from whichever figures the provider gave. The others are worked out where they follow. */
export function quotaWindow(figures: Figures): QuotaWindow {
  const limit = figures.limit ?? undefined;
  const rest = (part: Figure): number | undefined =>
    limit === undefined || typeof part !== "number" ? undefined : Math.max(0, limit - part);
  const remaining = figures.remaining ?? rest(figures.used);
  const percent =
    figures.remainingPercent ?? (limit && remaining !== undefined ? (100 * remaining) / limit : undefined);
  const reset = figures.resetsAt ? new Date(figures.resetsAt) : undefined;
  return {
    remainingPercent: percent === undefined ? undefined : Math.round(Math.min(100, Math.max(0, percent)) * 10) / 10,
    used: figures.used ?? rest(remaining),
    limit,
    remaining,
    durationSeconds: figures.durationSeconds ?? undefined,
    resetsAt: reset && !Number.isNaN(reset.getTime()) ? reset.toISOString() : undefined,
  };
}

/** A quota that is only a balance, with no limit or reset. */
export const balance = (name: string, unit: QuotaCategory["unit"], remaining: number): Quota => ({
  categories: [{ name, unit, current: { remaining } }],
});
