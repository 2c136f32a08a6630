import type { components } from "../../../generated/wire/tavily.openapi.js";
import { quotaWindow } from "../../core/quota-window.js";
import type { Quota, QuotaCategory } from "../../core/tasks.js";

export function quotaOf({ key, account }: components["schemas"]["Usage"]): Quota {
  const own = quotaWindow({ used: key.usage, limit: key.limit });
  const plan = quotaWindow({ used: account?.plan_usage, limit: account?.plan_limit });
  // Endpoints have no limits of their own, only their part of the key's usage.
  const part = (used?: number | null): QuotaCategory["current"] => quotaWindow({ used });
  const windows = {
    crawl: part(key.crawl_usage),
    extract: part(key.extract_usage),
    map: part(key.map_usage),
    plan,
    // A key stops at its own cap, if it has one, or with the plan: whichever comes first.
    requests: (plan.remaining ?? Infinity) < (own.remaining ?? Infinity) ? plan : own,
    research: part(key.research_usage),
    search: part(key.search_usage),
  };
  return {
    plan: account?.current_plan ?? undefined,
    categories: Object.entries(windows)
      .filter(([, { used }]) => used !== undefined)
      .map(([name, current]) => ({ name, unit: "credits", current })),
  };
}
