import type { Adapter } from "../../../generated/providers/zai.js";
import type { components } from "../../../generated/wire/zai-monitor.openapi.js";
import { hasFault } from "../../core/errors.js";
import { quotaWindow } from "../../core/quota-window.js";
import type { QuotaCategory, QuotaWindow } from "../../core/tasks.js";

type Limit = components["schemas"]["Limit"];

const UNITS = { TIME_LIMIT: "requests", TOKENS_LIMIT: "tokens", CREDIT_LIMIT: "credits" } as const;

const [HOUR, MONTH, WEEK] = [3, 5, 6];
const SECONDS: Record<number, number> = { [HOUR]: 3600, [WEEK]: 7 * 86_400, [MONTH]: 30 * 86_400 };

function windowOf({ unit, number, usage, currentValue, remaining, percentage, nextResetTime }: Limit): QuotaWindow {
  const hasCounts = Boolean(usage) && typeof (remaining ?? currentValue) === "number";
  return quotaWindow({
    // The vendor's percentage is rounded, so counts are better where there are any.
    remainingPercent: !hasCounts && typeof percentage === "number" ? 100 - percentage : undefined,
    used: currentValue,
    limit: usage,
    remaining,
    durationSeconds: (SECONDS[unit ?? 0] ?? 0) * (number ?? 0) || undefined,
    resetsAt: nextResetTime,
  });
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
