import { cancelJob, listJobs, resumeJob } from "../engine/jobs/manage.js";
import type { StoredCrawl, StoredResearch } from "../engine/jobs/results.js";
import { deliver } from "../engine/jobs/run.js";
import { presentCrawl } from "./crawl/present.js";
import type { Operation } from "./invoke.js";
import { presentResearch } from "./research/present.js";

export const list: Operation<"jobs list"> = async ({ all }, ctx) => ({ schemaVersion: 1, jobs: listJobs(ctx, all) });

export const resume: Operation<"jobs resume"> = async ({ id, timeout, maxChars }, ctx) => {
  const job = await resumeJob(ctx, id.trim(), timeout);
  const view = { ...job.view, ...(maxChars !== undefined && { maxChars }) };
  const value =
    job.kind === "crawl"
      ? await presentCrawl(job.result as StoredCrawl, view, ctx)
      : await presentResearch(job.result as StoredResearch, view);
  return deliver(ctx, job, value);
};

export const cancel: Operation<"jobs cancel"> = async ({ id }, ctx) => ({
  schemaVersion: 1,
  job: await cancelJob(ctx, id.trim()),
});
