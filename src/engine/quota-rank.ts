// Among providers that report a quota, the one with the largest share left goes first.
import { later } from "../core/chores.js";
import { type Context, type Instance, perCall, perInstance } from "../core/context.js";
import type { QuotaCategory } from "../core/tasks.js";
import { readSnapshots, type Snapshot, updateSnapshots } from "../store/quota-snapshots.js";
import type { Candidate } from "./setup.js";

export const snapshotsOf = perCall((ctx) => readSnapshots(ctx, ctx.notice));

export const isScored = ({ offer, key }: Candidate): boolean => Boolean(offer.drawsOn && key);

const categoryFor = ({ offer }: Candidate, snapshot: Snapshot | undefined): QuotaCategory | undefined =>
  offer.drawsOn?.map((name) => snapshot?.categories.find((category) => category.name === name)).find(Boolean);

function scoreOf(ctx: Context, candidate: Candidate): number {
  const snapshot = isScored(candidate) ? snapshotsOf(ctx)[candidate.provider.id] : undefined;
  const category = categoryFor(candidate, snapshot);
  if (category?.current.remainingPercent === undefined) return -1;
  const { remainingPercent, limit } = category.current;
  const spent = snapshot?.decrementedSinceObserved?.[category.name] ?? 0;
  // A plan is no fuller than the emptier of its two windows.
  const left = Math.min(
    remainingPercent - (limit ? (100 * spent) / limit : 0),
    category.weekly?.remainingPercent ?? 100,
  );
  return Math.max(0, left);
}

/** Scored candidates first, highest first; the others keep their order. */
export const rankByQuota = (ctx: Context, candidates: Candidate[]): Candidate[] =>
  candidates.length < 2 ? candidates : candidates.toSorted((a, b) => scoreOf(ctx, b) - scoreOf(ctx, a));

const spendingOf = perInstance((): [provider: string, category: string][] => []);

const saveSpending = (ctx: Instance): Promise<void> =>
  updateSnapshots(ctx, (snapshots) => {
    for (const [provider, category] of spendingOf(ctx).splice(0)) {
      const snapshot = snapshots[provider];
      if (!snapshot) continue;
      const spent = snapshot.decrementedSinceObserved;
      snapshot.decrementedSinceObserved = { ...spent, [category]: (spent?.[category] ?? 0) + 1 };
      snapshot.locallyUpdatedAt = ctx.now();
    }
  });

/** Takes one attempt off the provider's snapshot, so that the rank moves between refreshes. */
export function noteSpending(ctx: Context, candidate: Candidate): void {
  const category = isScored(candidate) && categoryFor(candidate, snapshotsOf(ctx)[candidate.provider.id]);
  if (!category) return;
  spendingOf(ctx).push([candidate.provider.id, category.name]);
  later(ctx, saveSpending);
}
