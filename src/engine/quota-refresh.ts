import type { Context } from "../core/context.js";
import { maskValue } from "../core/redact.js";
import type { Quota } from "../core/tasks.js";
import { noteFor } from "../store/notes.js";
import { SNAPSHOT_FRESH_MS, saveSnapshot } from "../store/quota-snapshots.js";
import { snapshotsOf } from "./quota-rank.js";
import { openSession, runTask, type Session } from "./session.js";
import { type Candidate, secretsOf } from "./setup.js";

/** Some quota endpoints allow only one request a minute. */
const RETRY_AFTER_MS = 60_000;

/** Asks the provider for its quota, and keeps the answer as its snapshot. */
export async function fetchQuota(ctx: Context, { provider }: Candidate, session: Session): Promise<Quota> {
  const quota = maskValue(await runTask(session, "quota", {}), await secretsOf(ctx));
  await saveSnapshot(ctx, provider.id, quota);
  return quota;
}

/** Refreshes those of these providers' snapshots that are old, from free endpoints only. It never fails. */
export async function refreshSnapshots(ctx: Context, rivals: Candidate[], freshMs = SNAPSHOT_FRESH_MS): Promise<void> {
  const refresh = async (rival: Candidate): Promise<void> => {
    const { provider, key } = rival;
    const offer = provider.capabilities.quota;
    const age = ctx.now() - (snapshotsOf(ctx)[provider.id]?.observedAt ?? 0);
    const lastTry = noteFor<number>(ctx, provider.id, key, "quota asked");
    if (!offer || offer.billed || age < freshMs || ctx.now() - (lastTry.get() ?? 0) < RETRY_AFTER_MS) return;
    lastTry.set(ctx.now());
    const candidate: Candidate = { ...rival, capability: "quota", offer };
    await fetchQuota(ctx, candidate, await openSession(ctx, candidate));
  };
  await Promise.allSettled(rivals.map(refresh));
}
