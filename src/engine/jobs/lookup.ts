// Finds work that is already paid for, under whichever provider did it.
import type { Context } from "../../core/context.js";
import { hasFault } from "../../core/errors.js";
import { cacheSettings, readEntry } from "../../store/cache.js";
import { type Job, jobHash, readJob } from "../../store/jobs.js";
import { refusedOption } from "../options.js";
import { lineUp } from "../select.js";
import { defaultsOf, type Fields, type JobOrder, type Placement, place } from "./order.js";

export interface Found {
  placement: Placement;
  job: Job;
  /** Set when the result is a stored copy of one that was delivered before. */
  ageMs?: number;
}

export interface Search {
  order: JobOrder;
  /** Every provider that could have taken the order, the selected one first. */
  placements: Placement[];
  pin?: string;
  startedAt: number;
}

export async function searchFor(ctx: Context, order: JobOrder): Promise<Search> {
  const startedAt = ctx.now();
  const { candidates, pin } = await lineUp(ctx, { capability: order.kind });
  const placements = candidates.flatMap((candidate) => {
    try {
      return refusedOption(candidate, order.request) ? [] : [place(ctx, order, candidate)];
    } catch (error) {
      // A bad base URL is reported when this provider's turn comes.
      if (hasFault(error, "setup")) return [];
      throw error;
    }
  });
  return { order, placements, pin: ctx.assigned ? undefined : pin?.id, startedAt };
}

export const newJob = (ctx: Context, { order, pin }: Search, placement: Placement): Job => ({
  kind: order.kind,
  identityHash: placement.hash,
  createdAt: new Date(ctx.now()).toISOString(),
  status: "starting",
  provider: placement.candidate.provider.id,
  pin,
  request: placement.wire,
  view: order.view,
  waitSeconds: placement.tier?.waitSeconds ?? order.timeout,
  cacheName: order.noCache ? undefined : placement.cacheName,
});

/** 0.18 hashed only the options that were typed, so each one at its default may be in the hash or not. */
const spellings = (typed: Fields, defaults: Fields): Fields[] =>
  Object.keys(typed)
    .filter((field) => field in defaults && typed[field] === defaults[field])
    .reduce((all, field) => all.flatMap((one) => [{ ...one, [field]: undefined }, one]), [typed]);

async function openJob(ctx: Context, search: Search, placement: Placement): Promise<Found | undefined> {
  const { kind, typed } = search.order;
  const { provider, key, offer } = placement.candidate;
  const older = offer.resumable ? spellings(typed, await defaultsOf(kind)) : [];
  for (const hash of [placement.hash, ...older.map((request) => jobHash(provider.id, kind, key, request))]) {
    const job = readJob(ctx, kind, hash);
    if (!job) continue;
    const { view, cacheName, ...known } = newJob(ctx, search, placement);
    return { placement, job: { ...known, pin: undefined, ...job, view, cacheName } };
  }
}

function storedResult(ctx: Context, search: Search, placement: Placement): Found | undefined {
  const { noCache, view } = search.order;
  const entry = noCache ? undefined : readEntry(ctx, placement.cacheName);
  if (entry) {
    const copy = { status: "completed", result: entry.data, completedAt: ctx.now() } as const;
    return { placement, job: { ...newJob(ctx, search, placement), ...copy }, ageMs: entry.ageMs };
  }
  const job = readJob(ctx, "finished", placement.hash);
  if (!job?.completedAt || !job.result) return undefined;
  const { enabled, ttlMs } = cacheSettings(ctx);
  const ageMs = Math.max(0, ctx.now() - job.completedAt);
  const byTwin = job.completedAt > search.startedAt;
  const asCache = job.uncached && enabled && !noCache && ageMs <= ttlMs;
  return byTwin || asCache ? { placement, job: { ...job, view }, ageMs } : undefined;
}

export async function lookUp(ctx: Context, search: Search): Promise<Found | undefined> {
  const { placements, pin } = search;
  const open = await Promise.all(placements.map((placement) => openJob(ctx, search, placement)));
  // Naming a provider asks for its own answer, unless that very command fell back to another.
  const isWanted = ({ job }: Found): boolean => !pin || job.provider === pin || job.pin === pin;
  const jobs = open.filter((found) => found !== undefined).filter(isWanted);
  const live = jobs.find(({ job }) => job.status !== "starting");
  if (live) return live;
  for (const placement of placements) {
    const isPinned = !pin || placement.candidate.provider.id === pin;
    const stored = isPinned && storedResult(ctx, search, placement);
    if (stored) return stored;
  }
  return jobs[0];
}
