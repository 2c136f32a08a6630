// What creating, following and cancelling a job have in common.
import { join } from "node:path";
import { type Context, onAbort } from "../../core/context.js";
import { failure, hasFault, ScoutlineError } from "../../core/errors.js";
import { MAX_TIMER_MS } from "../../core/limits.js";
import { maskValue } from "../../core/redact.js";
import { shellOperand } from "../../core/shell.js";
import type { JobState, JobSteps } from "../../core/tasks.js";
import { cacheSettings, writeEntry } from "../../store/cache.js";
import { sizeOf } from "../../store/files.js";
import { forgetJob, idOf, isSameJob, type Job, jobPath, readJob, saveJob } from "../../store/jobs.js";
import { withLock } from "../../store/lock.js";
import { type AttemptOptions, attempt } from "../attempt.js";
import type { Session } from "../session.js";
import { type Candidate, secretsOf } from "../setup.js";
import { accept, isWorthCaching } from "./results.js";

/** How long a request that is under way may run on after the user's time is up. */
export const GRACE_MS = 5000;

export type Steps = JobSteps<object, unknown, unknown>;

export const jobsCommand = (subcommand: string, job: Job): string =>
  `scoutline jobs ${subcommand} ${shellOperand(idOf(job))}`;

export const startAnew = (job: Job): string =>
  `To start a new job and pay again, run \`${jobsCommand("cancel", job)}\` and repeat the command.`;

/** Runs steps of the provider's normalizer. Unless `options` says otherwise, the ledger does not count them. */
export const step = <T>(
  ctx: Context,
  candidate: Candidate,
  work: (steps: Steps, session: Session) => Promise<T>,
  options: AttemptOptions = { counts: false },
): Promise<T> =>
  attempt(ctx, candidate, options, (session) =>
    work(session.normalizer[candidate.capability as Job["kind"]] as Steps, session),
  );

/** Stops `work` after `ms`, or `lingerMs` after the caller's own signal. Like a request's deadline, it is real time. */
export async function within<T>(
  ctx: Context,
  { ms, lingerMs = 0 }: { ms: number; lingerMs?: number },
  work: (ctx: Context) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const abortAfter = (delay: number, error: ScoutlineError): NodeJS.Timeout =>
    setTimeout(() => controller.abort(error), Math.min(delay, MAX_TIMER_MS));
  const timers = [abortAfter(ms, failure("timeout", "The provider did not answer in time"))];
  const stopListening = onAbort(ctx.signal, (error) => timers.push(abortAfter(lingerMs, error)));
  try {
    return await work({ ...ctx, signal: controller.signal });
  } finally {
    stopListening();
    timers.forEach(clearTimeout);
  }
}

/** Runs `work` holding a lock or, where no lock can be made, without one. It waits `seconds` for a twin that has it. */
export async function exclusively<T>(ctx: Context, path: string, seconds: number, work: () => Promise<T>): Promise<T> {
  let started = false;
  const start = (): Promise<T> => {
    started = true;
    return work();
  };
  try {
    return await within(ctx, { ms: seconds * 1000 + GRACE_MS }, (waiting) => withLock(waiting, path, start));
  } catch (error) {
    if (started || ctx.signal?.aborted) throw error;
    if (!hasFault(error, "timeout")) return work();
    throw new ScoutlineError("TIMEOUT_ERROR", `Another command was still waiting for the same job after ${seconds} s`, {
      help: "Run this one again later: it will share that job.",
    });
  }
}

/** Whoever creates a job holds its lock until the outcome is on disk. */
export const lockPathOf = (ctx: Context, { kind, identityHash }: Pick<Job, "kind" | "identityHash">): string =>
  jobPath(ctx, kind, identityHash);

/** Saves a job, unless a later one for the same request has taken its file. */
export async function record(ctx: Context, job: Job): Promise<boolean> {
  const current = readJob(ctx, job.kind, job.identityHash);
  return (!current || isSameJob(current, job)) && saveJob(ctx, maskValue(job, await secretsOf(ctx)));
}

async function complete(ctx: Context, job: Job, raw: unknown): Promise<Job> {
  const result = await accept(ctx, job.kind, raw, job.request).catch((error: unknown) => {
    if (!(error instanceof ScoutlineError)) throw error;
    // Asking for it again costs nothing, and the emptiness may have been one bad reply.
    if (job.requestId) throw error.with({ fault: undefined, help: `The job is kept. ${startAnew(job)}` });
    forgetJob(ctx, job);
    const help = `It may have been billed, so no other provider was asked. To ask one, name it with ${ctx.spell("provider")}.`;
    throw error.with({ fault: undefined, help });
  });
  const { enabled, folder } = cacheSettings(ctx);
  const cacheName = enabled && isWorthCaching(job.kind, result) && job.cacheName;
  if (cacheName) writeEntry(ctx, cacheName, result);
  const uncached = Boolean(cacheName && !sizeOf(join(folder, cacheName)));
  const done: Job = { ...job, status: "completed", result, completedAt: ctx.now(), uncached };
  await record(ctx, done);
  return done;
}

/** Puts on disk what the provider said of a job. A failure that it reports lets another provider be tried. */
export async function advance(ctx: Context, { provider }: Candidate, job: Job, state: JobState<unknown>): Promise<Job> {
  if (state.status === "done") return complete(ctx, job, state.result);
  if (state.status === "running") {
    if (job.requestId) return job;
    const accepted: Job = { ...job, status: "pending", requestId: state.id };
    await record(ctx, accepted);
    return accepted;
  }
  forgetJob(ctx, job);
  const closed = readJob(ctx, "finished", job.identityHash);
  if (isSameJob(closed, job) && closed?.status === "cancelled")
    throw new ScoutlineError("CANCELLED", `Job ${idOf(job)} was cancelled`);
  ctx.trace?.(`${provider.id} said: ${state.reason}`);
  throw failure("request", `${provider.label} reports that the ${job.kind} job failed`, {
    statusCode: 502,
    help: "Run the command again to start a new job; --verbose shows the provider's reason.",
  });
}
