// Jobs by their id: `jobs list`, `jobs resume` and `jobs cancel`.
import type { JobSummary } from "../../../generated/types.js";
import type { Context } from "../../core/context.js";
import { asScoutlineError, hasFault, invalid, ScoutlineError } from "../../core/errors.js";
import { listOf, quote } from "../../core/text.js";
import { configOf } from "../../store/config.js";
import { quietly } from "../../store/files.js";
import { forgetJob, idOf, type Job, jobHash, jobsOn, ownId, readJob, saveJob } from "../../store/jobs.js";
import { tryLock } from "../../store/lock.js";
import { pinnedProvider, whyNot } from "../select.js";
import { type Candidate, candidateFor, eligible, findProvider } from "../setup.js";
import { findLost, settle } from "./create.js";
import { follow } from "./follow.js";
import { DEFAULT_WAIT_SECONDS } from "./order.js";
import { summaryOf } from "./run.js";
import { exclusively, lockPathOf, step } from "./steps.js";

const KINDS = ["research", "crawl"] as const;

function statusOf(ctx: Context, job: Job): JobSummary["status"] {
  if (job.status !== "starting") return job.status;
  const release = quietly(() => tryLock(lockPathOf(ctx, job)));
  release?.();
  return release ? "unknown" : "starting";
}

/** The newest first. */
export function listJobs(ctx: Context, withFinished?: boolean): JobSummary[] {
  const jobs = jobsOn(ctx, withFinished ? [...KINDS, "finished"] : [...KINDS]);
  return Array.from(jobs, (job) => summaryOf(job, statusOf(ctx, job))).sort((a, b) =>
    b.createdAt.localeCompare(a.createdAt),
  );
}

function savedJob(ctx: Context, id: string): Job | undefined {
  for (const job of jobsOn(ctx, [...KINDS, "finished"])) if (job.requestId === id || ownId(job) === id) return job;
}

const noSuchJob = (id: string): ScoutlineError =>
  invalid(`There is no job ${quote(id)}`, "`scoutline jobs list --all` shows the jobs of this machine.");

/** A job that has no file here can still be collected from the provider that the user names. */
async function unrecordedJob(ctx: Context, id: string): Promise<Job> {
  const provider = ctx.provider === undefined || ctx.assigned ? undefined : await pinnedProvider(ctx);
  const kind = KINDS.find((one) => provider?.capabilities[one]?.resumable);
  if (!provider || !kind) throw noSuchJob(id);
  const identityHash = jobHash(provider.id, kind, undefined, { id });
  const createdAt = new Date(ctx.now()).toISOString();
  return { kind, identityHash, createdAt, status: "pending", requestId: id, provider: provider.id };
}

/** Who has the job. A file written by 0.18 does not say. */
async function holderOf(ctx: Context, job: Job): Promise<Candidate> {
  const provider = job.provider ? findProvider(job.provider) : await pinnedProvider(ctx);
  if (provider) {
    const candidate = candidateFor(ctx, await configOf(ctx), provider, job.kind);
    if (candidate) return candidate;
    throw whyNot(provider, job.kind);
  }
  const [only, ...others] = (await eligible(ctx, job.kind)).filter(({ offer }) => offer.resumable);
  if (only && others.length === 0) return only;
  const ids = only && `: ${listOf([only, ...others].map((candidate) => candidate.provider.id))}`;
  throw invalid(
    `The file of job ${idOf(job)} does not name its provider`,
    `Run the command that started it again, or give ${ctx.spell("provider")}${ids ?? ""}.`,
  );
}

/** Returns the job completed. */
export async function resumeJob(ctx: Context, id: string, timeout?: number): Promise<Job> {
  const saved = savedJob(ctx, id) ?? (await unrecordedJob(ctx, id));
  if (saved.status === "completed") return saved;
  if (saved.status === "cancelled") throw invalid(`Job ${idOf(saved)} was cancelled`);
  const holder = await holderOf(ctx, saved);
  const since = ctx.now();
  const seconds = timeout ?? saved.waitSeconds ?? DEFAULT_WAIT_SECONDS;
  ctx.progress?.({ state: `${saved.kind} at ${holder.provider.label}`, job: idOf(saved) });
  const job = saved.status === "starting" ? await settle(ctx, holder, saved, seconds) : saved;
  if (!job) throw new ScoutlineError("API_ERROR", `Job ${id} ended without a result`, { statusCode: 502 });
  return follow(ctx, holder, { ...job, provider: holder.provider.id }, { seconds, since, resumed: true });
}

/** Whether the provider stopped the job. It throws if a later try might. */
async function stopAtProvider(ctx: Context, job: Job): Promise<boolean> {
  try {
    const holder = await holderOf(ctx, job);
    const id = job.requestId ?? (await findLost(ctx, holder, job));
    return await step(ctx, holder, async ({ cancel }, { api, call }) => {
      if (!id || !cancel) return false;
      await cancel(id, api, call);
      return true;
    });
  } catch (error) {
    if (hasFault(error, "rate", "server", "network", "timeout"))
      throw error.with({ help: "The job is kept. Try again shortly." });
    ctx.trace?.(`not cancelled: ${asScoutlineError(error).message}`);
    return false;
  }
}

export async function cancelJob(ctx: Context, id: string): Promise<JobSummary> {
  const seen = savedJob(ctx, id);
  if (!seen) throw noSuchJob(id);
  return exclusively(ctx, lockPathOf(ctx, seen), DEFAULT_WAIT_SECONDS, async () => {
    const job = readJob(ctx, seen.kind, seen.identityHash);
    if (!job || job.status === "completed" || job.createdAt !== seen.createdAt) {
      for (const shelf of [seen.kind, "finished"] as const) forgetJob(ctx, seen, shelf);
      return summaryOf(seen, "forgotten");
    }
    // Written first: a command that is waiting for the job must not take its end for a failure, and buy another.
    saveJob(ctx, { ...job, status: "cancelled", completedAt: ctx.now() }, "finished");
    const stopped = await stopAtProvider(ctx, job).catch((error: unknown) => {
      forgetJob(ctx, job, "finished");
      throw error;
    });
    forgetJob(ctx, job);
    if (!stopped) ctx.notice("⚠ The job is forgotten but could not be stopped, so it may still run and be billed");
    return summaryOf(job, stopped ? "cancelled" : "forgotten");
  });
}
