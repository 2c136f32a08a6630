// A key does not show whether a plan or a balance pays for it, and each is served on a route of its own.
import { failure, ScoutlineError } from "../../core/errors.js";
import type { Call } from "../../core/tasks.js";

/** After this long the plan is asked again, so that buying one stops the charges to the balance. */
const REMEMBER_MS = 86_400_000;

interface Routes<T> {
  /** Tool calls and model calls may be billed differently, so each has its own memory. */
  kind: "tools" | "model";
  plan(): Promise<T>;
  standard(): Promise<T>;
  /** An option in the request that only the plan's route has. */
  planOnly?: string;
}

/** A used-up or expired plan has other codes, and must never lead to the balance. */
export const isWrongKindOfKey = (error: unknown): error is ScoutlineError =>
  error instanceof ScoutlineError && (error.vendorCode === "1113" || error.vendorCode === "1315");

async function unlessWrongKey<T>(route: () => Promise<T>, otherwise: () => Promise<T>): Promise<T> {
  try {
    return await route();
  } catch (error) {
    if (!isWrongKindOfKey(error)) throw error;
    return otherwise();
  }
}

export function planOrBalance<T>(call: Call, { kind, plan, standard, planOnly }: Routes<T>): Promise<T> {
  const note = `standard route for ${kind}`;
  if (!planOnly && call.now - Number(call.recall(note)) < REMEMBER_MS) {
    return unlessWrongKey(standard, () => {
      call.remember(note, undefined);
      return plan();
    });
  }
  return unlessWrongKey(plan, async () => {
    if (planOnly) {
      throw failure("unfit", `Z.AI does not support ${planOnly} without a Coding Plan key`, {
        help: "Leave the option out, or use another provider.",
      });
    }
    call.notice("⚠ zai: no Coding Plan takes this key; trying the standard API, which bills the account's balance");
    const answer = await standard();
    call.remember(note, String(call.now));
    return answer;
  });
}
