import type { Fault } from "../core/errors.js";

/** Seconds from now, Unix seconds, Unix milliseconds and HTTP dates are told apart by their size and form. */
export function toWaitMs(value: string | undefined, now: number): number | undefined {
  if (!value?.trim()) return undefined;
  const figure = Number(value);
  const at = Number.isNaN(figure)
    ? Date.parse(value)
    : figure > 1e12
      ? figure
      : figure > 1e9
        ? figure * 1000
        : now + figure * 1000;
  return Number.isNaN(at) ? undefined : Math.max(0, at - now);
}

/** How long a reply's headers ask us to wait. */
export function retryAfterMs(
  headers: Record<string, string | undefined>,
  now: number,
  fault: Fault = "rate",
): number | undefined {
  const stated = toWaitMs(headers["retry-after"], now);
  if (stated !== undefined) return stated;
  // These headers may list several windows, the shortest first. They come with every reply, spent or not.
  const windows = (name: string): string[] =>
    (headers[`ratelimit-${name}`] ?? headers[`x-ratelimit-${name}`])?.split(",") ?? [];
  const window = fault === "rate" ? 0 : -1;
  const remaining = windows("remaining").at(window);
  const spent = remaining === undefined ? fault === "rate" : Number(remaining) === 0;
  return spent && (fault === "rate" || fault === "quota") ? toWaitMs(windows("reset").at(window), now) : undefined;
}
