import { quotaWindow } from "../../core/quota-window.js";
import type { Quota } from "../../core/tasks.js";

const DAY_SECONDS = 86_400;
const SHORTEST_DAYS = { monthly: 28, weekly: 7, daily: 1 };

/** The allowance of the longest window. Each header is a list with one entry for each window. */
export function quotaIn(headers: Record<string, string | undefined>, now: number): Quota | undefined {
  const entry = (name: string, index: number): number | undefined => {
    const figure = Number.parseInt(headers[`x-ratelimit-${name}`]?.split(",")[index] ?? "", 10);
    return Number.isNaN(figure) ? undefined : figure;
  };
  const [longest] = (headers["x-ratelimit-policy"]?.split(",") ?? [])
    .map((policy, index) => ({ index, limit: Number.parseInt(policy, 10), seconds: Number(policy.split("w=")[1]) }))
    .filter(({ limit, seconds }) => limit >= 0 && seconds > 0)
    .sort((a, b) => b.seconds - a.seconds);
  if (!longest) return undefined;

  const { index, limit, seconds } = longest;
  const reset = entry("reset", index);
  const name = Object.entries(SHORTEST_DAYS).find(([, days]) => seconds >= days * DAY_SECONDS)?.[0] ?? "rate_limit";
  const current = quotaWindow({
    // A limit of 0 is no limit, and its remainder of 0 means nothing.
    ...(limit > 0 && { limit, remaining: entry("remaining", index) }),
    durationSeconds: seconds,
    resetsAt: reset && now + reset * 1000,
  });
  const warning =
    limit > 0
      ? "Brave reports its limit on requests, not what has been spent."
      : "This Brave plan has no cap on requests and bills each one; Brave does not report what has been spent.";
  return { categories: [{ name, unit: "requests", current }], warnings: [warning] };
}
