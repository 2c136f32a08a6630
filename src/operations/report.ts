// What `quota` and `doctor` share.
import type { ReportedError } from "../../generated/types.js";
import { type Context, newCall } from "../core/context.js";
import type { ScoutlineError } from "../core/errors.js";
import { lineUp, nobodySetUp } from "../engine/select.js";
import { presentable } from "./invoke.js";

/** A failure as a row of a report. The report is still printed whole, and the exit status becomes 1. */
export async function reportFailure(error: unknown, ctx: Context): Promise<ReportedError> {
  const { code, message, help } = await presentable(error, ctx);
  ctx.outcome.failed = true;
  return { code, message, help };
}

/** The provider that a search would use now, and what is wrong if that is not the one that was named. */
export async function effectiveProvider(ctx: Context): Promise<{ id: string; problem?: ScoutlineError }> {
  // A new call, since the snapshots and cooldowns that decide it have just changed.
  const { candidates, pin, pinProblem, fallback } = await lineUp(newCall(ctx), { capability: "search" });
  const first = pinProblem && !fallback ? undefined : candidates[0];
  // Naming a provider that has no search, to see its own row, is no fault in the set-up.
  const problem =
    pinProblem?.code === "CONFIGURATION_ERROR" ? pinProblem : first || pin ? undefined : nobodySetUp("search");
  return { id: first?.provider.id ?? pin?.id ?? "none", problem };
}
