// Polls a job to its end. Nothing that goes wrong here forgets the job or lets another provider be tried.
import type { Context, Progress } from "../../core/context.js";
import { positiveVariable } from "../../core/env.js";
import { asScoutlineError, hasFault, ScoutlineError } from "../../core/errors.js";
import type { JobState } from "../../core/tasks.js";
import { idOf, isOnDisk, type Job } from "../../store/jobs.js";
import { countAttempt } from "../../store/ledger.js";
import type { Candidate } from "../setup.js";
import { advance, GRACE_MS, jobsCommand, startAnew, step, within } from "./steps.js";

const FIRST_POLL_MS = 1100;
const SLOWEST_POLL_MS = 10_000;
const MAX_FAILED_POLLS = 5;

export interface Wait {
  seconds: number;
  /** When the waiting began. */
  since: number;
  /** The job was started by an earlier command, so it may be over already. */
  resumed: boolean;
  /** Tells the user how to carry on. */
  onStop?(): Promise<void>;
}

type Ended = Exclude<JobState<unknown>, { status: "running" }>;

const mayPass = (error: ScoutlineError): boolean =>
  error.statusCode === 404 || hasFault(error, "rate", "server", "malformed", "network", "timeout");

async function pollToEnd(ctx: Context, candidate: Candidate, job: Job, wait: Wait): Promise<Ended> {
  const id = idOf(job);
  const deadline = wait.since + wait.seconds * 1000;
  const fixedMs = positiveVariable(ctx.env, ...(candidate.offer.pollEnv ?? []));
  const show = (progress?: Progress): void =>
    ctx.progress?.({
      ...progress,
      state: `${job.kind} at ${candidate.provider.label}: ${progress?.state ?? "running"}`,
      job: id,
    });
  const poll = (own: Context): Promise<JobState<unknown> | undefined> =>
    step(own, candidate, async ({ poll }, { api, call }) => poll?.(id, api, call));

  show();
  let [failures, askedMs] = [0, 0];
  for (let turn = wait.resumed ? -1 : 0; ; turn++) {
    const pause = Math.max(askedMs, fixedMs ?? Math.min(SLOWEST_POLL_MS, FIRST_POLL_MS * 1.5 ** turn));
    if (turn >= 0) await ctx.sleep(Math.max(0, Math.min(pause, deadline - ctx.now())), ctx.signal);
    try {
      const state = await within(ctx, { ms: Math.max(0, deadline - ctx.now()) + GRACE_MS }, poll);
      if (state && state.status !== "running") return state;
      show(state?.progress);
      [failures, askedMs] = [0, 0];
    } catch (thrown) {
      const error = asScoutlineError(thrown);
      if (!mayPass(error) || ++failures === MAX_FAILED_POLLS) throw error;
      askedMs = error.waitMs ?? 0;
    }
    if (ctx.now() >= deadline) throw new ScoutlineError("TIMEOUT_ERROR", `No result came within ${wait.seconds} s`);
  }
}

function stopped(ctx: Context, { provider }: Candidate, job: Job, error: ScoutlineError): ScoutlineError {
  const isSaved = isOnDisk(ctx, job);
  const resume = jobsCommand(isSaved ? "resume" : `resume --provider ${provider.id}`, job);
  const help = [
    error.fault === "auth" && error.help,
    `To collect it at no further cost, run ${isSaved ? "the same command again or " : ""}\`${resume}\`.`,
    error.statusCode && isSaved && startAnew(job),
  ];
  const fate =
    error.statusCode === 404
      ? `${provider.label} does not know job ${idOf(job)}; it may have expired`
      : `Job ${idOf(job)} is still with ${provider.label}`;
  return error.with({ message: `${error.message}. ${fate}`, fault: undefined, help: help.filter(Boolean).join(" ") });
}

/** Returns the job completed. */
export async function follow(ctx: Context, candidate: Candidate, job: Job, wait: Wait): Promise<Job> {
  if (job.status === "completed") return job;
  if (wait.resumed) countAttempt(ctx, candidate.provider.id, job.kind, "unknownCount", true);
  const state = await pollToEnd(ctx, candidate, job, wait).catch(async (error: unknown) => {
    await wait.onStop?.();
    throw stopped(ctx, candidate, job, asScoutlineError(error));
  });
  return advance(ctx, candidate, job, state);
}
