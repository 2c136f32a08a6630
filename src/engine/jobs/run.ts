// The one runner for crawls and research: at most one job is bought for a request, and none is lost.
import type { JobHandle, JobPlan, JobSummary } from "../../../generated/types.js";
import type { Context } from "../../core/context.js";
import { onceDelivered } from "../../core/delivery.js";
import { maskValue } from "../../core/redact.js";
import { idOf, type Job, retireJob, saveJob } from "../../store/jobs.js";
import { announcedShortlist, type Route, route } from "../route.js";
import { type Candidate, secretsOf } from "../setup.js";
import { type Found, lookUp, type Search, searchFor } from "./lookup.js";
import { type JobOrder, place } from "./order.js";

export function summaryOf(job: Job, status: JobSummary["status"] = job.status): JobSummary {
  const { query, url } = (job.view ?? {}) as { query?: string; url?: string };
  const { provider = null, kind: command, createdAt } = job;
  return { id: idOf(job), provider, command, status, createdAt, subject: query ?? url };
}

/** Puts first the provider that has the job already or, for `--detach`, one that can resume. */
function preferring(ctx: Context, { order, placements, pin }: Search, found: Found | undefined): Context {
  const resumable = order.detach && !pin ? placements.find(({ candidate }) => candidate.offer.resumable) : undefined;
  const first = found?.placement ?? resumable;
  return first ? { ...ctx, provider: first.candidate.provider.id, assigned: false } : ctx;
}

const routeOf = (search: Search): Route<Found> => ({
  capability: search.order.kind,
  request: search.order.request,
  url: search.order.url,
  serve: async (ctx, candidate) => (await import("./serve.js")).serve(ctx, search, candidate),
});

async function obtain(ctx: Context, order: JobOrder): Promise<Found> {
  const search = await searchFor(ctx, order);
  const found = await lookUp(ctx, search);
  if (found?.job.status === "completed") return found;
  if (found)
    ctx.progress?.({ state: `${order.kind} at ${found.placement.candidate.provider.label}`, job: idOf(found.job) });
  return route(preferring(ctx, search, found), routeOf(search));
}

/** Hands over a completed job's result. The job stays open until the user has it. */
export function deliver<T>(ctx: Context, job: Job, value: T, ageMs?: number): T {
  if (job.provider) ctx.served.push({ provider: job.provider, cached: ageMs !== undefined, ageMs });
  onceDelivered(ctx, () => retireJob(ctx, job));
  return value;
}

async function planOf(ctx: Context, order: JobOrder): Promise<JobPlan> {
  const search = await searchFor(ctx, order);
  const found = await lookUp(ctx, search);
  const { candidates } = await announcedShortlist(preferring(ctx, search, found), routeOf(search));
  const { candidate, tier, waitSeconds } = found?.placement ?? place(ctx, order, candidates[0] as Candidate);
  return {
    schemaVersion: 1,
    dryRun: true,
    command: order.kind,
    provider: candidate.provider.id,
    tier: tier?.name,
    price: tier?.price,
    resumable: Boolean(candidate.offer.resumable),
    waitSeconds,
    cached: found?.ageMs !== undefined,
    attachesTo: found && found.ageMs === undefined ? idOf(found.job) : undefined,
  };
}

export async function runJob<T>(
  ctx: Context,
  order: JobOrder & { dryRun?: boolean },
  present: (result: never) => Promise<T>,
): Promise<T | JobHandle | JobPlan> {
  if (order.dryRun) return planOf(ctx, order);
  const { job, ageMs } = await obtain(ctx, order);
  if (!order.detach) return deliver(ctx, job, await present(job.result as never), ageMs);
  // A handle to a cached result has to lead somewhere too.
  if (ageMs !== undefined) saveJob(ctx, maskValue(job, await secretsOf(ctx)), "finished");
  return { schemaVersion: 1, job: summaryOf(job) };
}
