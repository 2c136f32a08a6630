// Reads a Token Plan's buckets. Their `usage_count` has meant "used" at some times and "remaining" at others.
import type { components } from "../../../generated/wire/minimax.openapi.js";
import { quotaWindow } from "../../core/quota-window.js";
import type { Quota, QuotaCategory, QuotaWindow } from "../../core/tasks.js";

type Bucket = components["schemas"]["Bucket"];
type Reading = "used" | "remaining";

interface Period {
  total?: number;
  count?: number;
  percent?: number;
  status?: number;
  start?: number;
  end?: number;
  boostPermille?: number;
}

const EXHAUSTED = 2;
const UNMETERED = 3;

const currentOf = (bucket: Bucket): Period => ({
  total: bucket.current_interval_total_count,
  count: bucket.current_interval_usage_count,
  percent: bucket.current_interval_remaining_percent,
  status: bucket.current_interval_status,
  start: bucket.start_time,
  end: bucket.end_time,
});

const weekOf = (bucket: Bucket): Period => ({
  total: bucket.current_weekly_total_count,
  count: bucket.current_weekly_usage_count,
  percent: bucket.current_weekly_remaining_percent,
  status: bucket.current_weekly_status,
  start: bucket.weekly_start_time,
  end: bucket.weekly_end_time,
  boostPermille: bucket.weekly_boost_permille,
});

const hasCounts = (period: Period): period is Period & { total: number; count: number } => {
  const { total = 0, count = -1 } = period;
  return total > 0 && count >= 0 && count <= total;
};

const needsGuess = (period: Period): boolean => hasCounts(period) && period.percent === undefined;

const isInPlan = (bucket: Bucket): boolean =>
  [currentOf(bucket), weekOf(bucket)].some(({ status, total }) => status !== UNMETERED || total);

/** The vendor's CLI reads a bare count as remaining. But several buckets at zero are untouched, not all spent. */
function likelyReading(buckets: Bucket[]): Reading {
  const counted = buckets.map(currentOf).filter(hasCounts);
  const atZero = counted.filter(({ count }) => count === 0);
  return atZero.length > 1 && counted.every(({ count, total }) => count < total) ? "used" : "remaining";
}

/** The reading of the count that comes within a point of the percentage, if there is one. */
function remainingIn(period: Period, guess: Reading): number | undefined {
  if (!hasCounts(period)) return undefined;
  const { total, count, percent, status } = period;
  if (percent === undefined) return status === EXHAUSTED ? 0 : guess === "used" ? total - count : count;
  const distance = (remaining: number): number => Math.abs((100 * remaining) / total - percent);
  const nearer = distance(count) <= distance(total - count) ? count : total - count;
  return distance(nearer) <= 1 ? nearer : undefined;
}

function windowOf(period: Period, guess: Reading): QuotaWindow {
  const { total, status, start, end, boostPermille } = period;
  const percent = period.percent ?? (status === EXHAUSTED ? 0 : undefined);
  const remaining = remainingIn(period, guess);
  return quotaWindow({
    remaining,
    limit: remaining === undefined ? undefined : total,
    remainingPercent: percent && (percent * (boostPermille || 1000)) / 1000,
    durationSeconds: start && end && end > start ? Math.round((end - start) / 1000) : undefined,
    resetsAt: end,
  });
}

function categoryOf(bucket: Bucket, guess: Reading): QuotaCategory {
  const weekly = windowOf(weekOf(bucket), guess);
  const limitsWeek = bucket.current_weekly_status !== UNMETERED && weekly.remainingPercent !== undefined;
  return {
    name: bucket.model_name,
    unit: "requests",
    current: windowOf(currentOf(bucket), guess),
    weekly: limitsWeek ? weekly : undefined,
  };
}

export function planQuota(all: Bucket[]): Quota {
  const buckets = all.filter(isInPlan).sort((a, b) => (a.model_name < b.model_name ? -1 : 1));
  const outside = all.filter((bucket) => !isInPlan(bucket)).map((bucket) => bucket.model_name);
  const guess = likelyReading(buckets);
  const guessed = buckets.flatMap((bucket) => [currentOf(bucket), weekOf(bucket)]).some(needsGuess);
  const warnings = [
    ...(outside.length > 0 ? [`Not in this plan: ${outside.join(", ")}.`] : []),
    ...(guessed ? [`MiniMax does not say whether its counts are used or remaining; they are read as ${guess}.`] : []),
  ];
  return {
    categories: buckets.map((bucket) => categoryOf(bucket, guess)),
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}
