// Buys a job. The intent is on disk first, so that no outcome, however it is lost, leads to a second purchase unasked.
import { type Context, cancellation } from "../../core/context.js";
import { positiveVariable } from "../../core/env.js";
import { asScoutlineError, hasFault, ScoutlineError } from "../../core/errors.js";
import type { JobState } from "../../core/tasks.js";
import { forgetJob, idOf, type Job, jobFolder, readJob } from "../../store/jobs.js";
import type { Candidate } from "../setup.js";
import type { JobOrder, Placement } from "./order.js";
import { advance, exclusively, GRACE_MS, lockPathOf, record, startAnew, step, within } from "./steps.js";

/** The provider's clock may be behind ours. */
const CLOCK_SKEW_MS = 60_000;

function surelyRefused(error: ScoutlineError): boolean {
  if (error.unsent || error.code === "VALIDATION_ERROR") return true;
  const refusal = hasFault(error, "auth", "quota", "rate", "request", "setup", "unfit", "target", "empty");
  return refusal && (error.statusCode ?? 400) < 500;
}

function unknownOutcome({ provider, offer }: Candidate, job: Job, cause?: ScoutlineError): ScoutlineError {
  const what = offer.resumable
    ? `${provider.label} may have accepted the ${job.kind} job, and it may have been billed`
    : `${provider.label} cannot resume a ${job.kind} job, and this one may have been billed`;
  const help = startAnew(job);
  if (cause) return cause.with({ message: `${cause.message}. ${what}`, fault: undefined, help });
  const message = `The same request, sent at ${job.createdAt}, got no answer. ${what}`;
  return new ScoutlineError("API_ERROR", message, { statusCode: 409, help });
}

/** Asks the provider, where it can list its jobs, for the id of one whose create reply was lost. */
export async function findLost(ctx: Context, candidate: Candidate, job: Job): Promise<string | undefined> {
  const search = { request: job.request ?? {}, since: Date.parse(job.createdAt) - CLOCK_SKEW_MS };
  try {
    return await step(ctx, candidate, async ({ find }, { api, call }) => find?.(search, api, call));
  } catch (error) {
    if (ctx.signal?.aborted) throw cancellation(ctx.signal);
    ctx.trace?.(`${candidate.provider.id}: could not list its jobs: ${asScoutlineError(error).message}`);
    return undefined;
  }
}

async function recover(ctx: Context, candidate: Candidate, job: Job, cause?: ScoutlineError): Promise<Job> {
  const id = candidate.offer.resumable && !ctx.signal?.aborted && (await findLost(ctx, candidate, job));
  // A job that is not listed may only be late, or over already.
  if (!id) throw unknownOutcome(candidate, job, cause);
  return advance(ctx, candidate, job, { status: "running", id });
}

/** Waits for whoever is creating the job, and returns what became of it. Undefined: it was refused or cancelled. */
export function settle(ctx: Context, candidate: Candidate, seen: Job, seconds: number): Promise<Job | undefined> {
  return exclusively(ctx, lockPathOf(ctx, seen), seconds, async () => {
    const saved = readJob(ctx, seen.kind, seen.identityHash) ?? readJob(ctx, "finished", seen.identityHash);
    if (!saved || saved.status === "cancelled" || saved.createdAt < seen.createdAt) return undefined;
    const job = { ...saved, view: seen.view, request: seen.request };
    return job.status === "starting" ? recover(ctx, candidate, job) : job;
  });
}

async function writeIntent(ctx: Context, { detach }: JobOrder, job: Job): Promise<void> {
  if (await record(ctx, job)) return;
  const message = `The job cannot be recorded in ${jobFolder(ctx, job.kind)}`;
  if (!detach) return ctx.notice(`⚠ ${message}, so running this command again would start another`);
  forgetJob(ctx, job);
  throw new ScoutlineError("FILE_ERROR", `${message}, so it was not started`, {
    help: `Set SCOUTLINE_CACHE_DIR to a folder that can be written, or leave out ${ctx.spell("detach")}.`,
  });
}

function sendCreate(
  ctx: Context,
  order: JobOrder,
  { candidate, wire, waitSeconds }: Placement,
): Promise<JobState<unknown>> {
  const { resumable, timeoutEnv = [] } = candidate.offer;
  const send = (own: Context, timeoutMs?: number): Promise<JobState<unknown>> =>
    step(own, candidate, ({ create }, { api, call }) => create(wire, api, call), { timeoutMs, noCache: order.noCache });
  // A reply that is about to bring the job's id is worth a short wait, even after Ctrl-C.
  if (resumable) return within(ctx, { ms: waitSeconds * 1000 + GRACE_MS, lingerMs: GRACE_MS }, send);
  const fixedMs = order.timeout === undefined ? positiveVariable(ctx.env, ...timeoutEnv) : undefined;
  return send(ctx, fixedMs ?? waitSeconds * 1000);
}

/** The caller holds the job's lock. An error with a fault means that nothing was bought, or that the job failed. */
export async function create(ctx: Context, order: JobOrder, placement: Placement, job: Job): Promise<Job> {
  const { candidate, tier } = placement;
  const { provider, offer } = candidate;
  const bought = tier && `${provider.label} research, tier ${tier.name}: ${tier.price}`;
  if (ctx.signal?.aborted) throw cancellation(ctx.signal);
  await writeIntent(ctx, order, job);
  if (bought && !offer.resumable) ctx.notice(`${bought}. It cannot be resumed if it is interrupted.`);
  ctx.progress?.({ state: `${job.kind} at ${provider.label}`, job: idOf(job) });

  const started = await sendCreate(ctx, order, placement).then(
    (state) => advance(ctx, candidate, job, state),
    (thrown: unknown) => {
      const error = asScoutlineError(thrown);
      if (!surelyRefused(error)) return recover(ctx, candidate, job, error);
      forgetJob(ctx, job);
      throw error;
    },
  );
  if (bought && offer.resumable) ctx.notice(`${bought}. Job ${idOf(started)}.`);
  return started;
}
