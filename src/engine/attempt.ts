// Calls one provider: counted, paced, retried, and cooled down if it stays down.
import { CAPABILITIES } from "../../generated/registry.js";
import type { Context } from "../core/context.js";
import { hasFault, ScoutlineError } from "../core/errors.js";
import { countAttempt } from "../store/ledger.js";
import { coolDown, endCooldown } from "./cooldown.js";
import { pacerFor } from "./pace.js";
import { noteSpending } from "./quota-rank.js";
import { openSession, type Session, type SessionOptions } from "./session.js";
import { type Candidate, isLocal } from "./setup.js";

const LONGEST_WAIT_MS = 10_000;

export interface AttemptOptions extends SessionOptions {
  /** Replaces the capability's number of retries. */
  retries?: number;
  /** Replaces the capability's ledger counter; false for a call that is not billed. */
  counts?: "estimateUnits" | "unknownCount" | false;
}

/** How long to wait before trying again, or undefined if another try here makes no sense. */
function retryDelay(ctx: Context, error: unknown, retry: number, { hasBackup }: Candidate): number | undefined {
  if (!hasFault(error, "rate", "server", "malformed", "network", "timeout")) return undefined;
  if (error.fault === "timeout" && hasBackup) return undefined;
  if (error.waitMs !== undefined) return error.waitMs <= LONGEST_WAIT_MS ? error.waitMs : undefined;
  // Limits are mostly counted by the second, so a shorter wait would be refused again.
  const { baseMs = error.fault === "rate" ? 1000 : 500, maxMs = 8000, jitterMs = 250 } = ctx.retry ?? {};
  return Math.min(maxMs, baseMs * 2 ** retry) + Math.random() * jitterMs;
}

export async function attempt<T>(
  ctx: Context,
  candidate: Candidate,
  options: AttemptOptions,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const { provider, capability } = candidate;
  const hosted = !isLocal(provider);
  const { retries = ctx.retry?.count ?? CAPABILITIES[capability].retries, counts = CAPABILITIES[capability].counts } =
    options;
  // A free check says nothing of whether real work would get through: a spent plan still reports its quota.
  const cools = hosted && CAPABILITIES[capability].counts !== undefined;
  const session = await openSession(ctx, candidate, options);
  const pacer = pacerFor(ctx, candidate);
  let successesSeen = pacer.successes;

  for (let tries = 0, retry = 0; ; tries++) {
    const startedAt = await pacer.turn(ctx, candidate);
    if (counts && hosted) {
      countAttempt(ctx, provider.id, capability, counts, tries === 0);
      if (counts === "estimateUnits") noteSpending(ctx, candidate);
    }
    try {
      const result = await work(session);
      pacer.successes++;
      if (cools) endCooldown(ctx, candidate);
      return result;
    } catch (error) {
      if (!(error instanceof ScoutlineError)) throw error;
      ctx.trace?.(`${provider.id}: try ${tries + 1} failed with ${error.code}: ${error.message}`);
      const limited = error.fault === "rate";
      if (limited) pacer.refused(ctx, startedAt);
      // A refusal while other calls get through is this call's place in a queue, not a failure.
      const queued = limited && retries > 0 && pacer.successes > successesSeen;
      successesSeen = pacer.successes;
      const allowed = retries + Number(limited && retries > 0 && !candidate.hasBackup);
      const delay = queued || retry < allowed ? retryDelay(ctx, error, retry, candidate) : undefined;
      if (delay === undefined) {
        if (cools) coolDown(ctx, candidate, error);
        throw error;
      }
      if (!queued) retry++;
      await ctx.sleep(delay, ctx.signal);
    }
  }
}
