import type { Adapter } from "../../../generated/providers/zai.js";
import type { components } from "../../../generated/wire/zai-monitor.openapi.js";
import { hasFault } from "../../core/errors.js";
import type { QuotaCategory, QuotaWindow } from "../../core/tasks.js";

type Limit = components["schemas"]["Limit"];

const UNITS = { TIME_LIMIT: "requests", TOKENS_LIMIT: "tokens", CREDIT_LIMIT: "credits" } as const;

const [HOUR, MONTH, WEEK] = [3, 5, 6];
const SECONDS: Record<number, number> = { [HOUR]: 3600, [WEEK]: 7 * 86_400, [MONTH]: 30 * 86_400 };

function windowOf({ unit, number, usage, currentValue, remaining, percentage, nextResetTime }: Limit): QuotaWindow {
  const share = usage && typeof remaining === "number" ? (100 * remaining) / usage : 100 - (percentage ?? Number.NaN);
  return {
    remainingPercent: Number.isNaN(share) ? undefined : Math.round(Math.min(100, Math.max(0, share)) * 10) / 10,
    used: currentValue ?? undefined,
    limit: usage ?? undefined,
    remaining: remaining ?? undefined,
    durationSeconds: (SECONDS[unit ?? 0] ?? 0) * (number ?? 0) || undefined,
    resetsAt: nextResetTime ? new Date(nextResetTime).toISOString() : undefined,
  };
}

const categoriesOf = (limits: Limit[]): QuotaCategory[] =>
  Object.entries(UNITS).flatMap(([type, unit]) => {
    const rows = limits.filter((row) => row.type === type);
    const weekly = rows.find((row) => row.unit === WEEK);
    const current = rows.find((row) => row !== weekly) ?? weekly;
    if (!current) return [];
    return {
      name: unit,
      unit,
      current: windowOf(current),
      weekly: weekly && weekly !== current ? windowOf(weekly) : undefined,
    };
  });

export const quota: Adapter["quota"] = async (_, api) => {
  try {
    const { level, limits } = (await api.monitor.limits()).data;
    return { plan: level ?? undefined, categories: categoriesOf(limits) };
  } catch (error) {
    // "No coding plan": the key is good, and pays as it goes.
    if (!hasFault(error, "request") || error.vendorCode !== "500") throw error;
    return {
      categories: [],
      warnings: ["This key has no Coding Plan, and Z.AI does not report an account's balance."],
    };
  }
};
