// Gets an order to one provider: attaches to its job if there is one, and otherwise buys one.
import { join } from "node:path";
import type { Context } from "../../core/context.js";
import { failure } from "../../core/errors.js";
import { sha256 } from "../../core/hash.js";
import { sortedJson } from "../../core/json.js";
import { parseUrl } from "../../core/url.js";
import { writeEntry } from "../../store/cache.js";
import { idOf, type Job, jobFolder } from "../../store/jobs.js";
import { isPrivate } from "../privacy.js";
import { type Candidate, isLocal } from "../setup.js";
import { create, settle } from "./create.js";
import { follow } from "./follow.js";
import { type Found, lookUp, newJob, type Search } from "./lookup.js";
import { type Placement, place } from "./order.js";
import { announceResume } from "./rerun.js";
import { accept, isWorthCaching, type StoredCrawl } from "./results.js";
import { exclusively, lockPathOf, step } from "./steps.js";

/** It costs nothing and ends with the process, so it needs no job file. */
async function runHere(ctx: Context, search: Search, placement: Placement): Promise<Found> {
  const { kind, url = "", noCache } = search.order;
  const { candidate, wire, cacheName } = placement;
  const state = await step(ctx, candidate, ({ create }, { api, call }) => create(wire, api, call), { url, noCache });
  const result = await accept(ctx, kind, "result" in state && state.result, wire);
  const { pages, failed } = result as StoredCrawl;
  // Another try is free, and may get the pages that failed.
  if (!noCache && isWorthCaching(kind, result) && failed.length === 0) {
    const urls = [url, ...pages.map((page) => page.url)].flatMap((text) => parseUrl(text) ?? []);
    const privacy = await Promise.all(urls.map((address) => isPrivate(ctx, address)));
    if (!privacy.includes(true)) writeEntry(ctx, cacheName, result);
  }
  return { placement, job: { ...newJob(ctx, search, placement), status: "completed", result } };
}

/** Twins take turns here, by request and then by job file, so the second finds what the first bought. */
function findOrCreate(ctx: Context, search: Search, placement: Placement): Promise<Found & { isNew?: boolean }> {
  const { order, pin } = search;
  const seconds = placement.waitSeconds;
  const intent = (): Job => newJob(ctx, search, placement);
  const requestLock = join(jobFolder(ctx, order.kind), sha256(sortedJson({ ...order.typed, timeout: undefined, pin })));
  return exclusively(ctx, requestLock, seconds, () =>
    exclusively(ctx, lockPathOf(ctx, intent()), seconds, async () => {
      const found = await lookUp(ctx, search);
      return found ?? { placement, job: await create(ctx, order, placement, intent()), isNew: true };
    }),
  );
}

function cannotDetach(ctx: Context, { order }: Search, { provider }: Candidate): Error {
  return failure("unfit", `${provider.label} does not support detach: it cannot resume a ${order.kind} job`, {
    help: `Leave out ${ctx.spell("detach")}, or use a provider that can resume.`,
  });
}

export async function serve(ctx: Context, search: Search, candidate: Candidate): Promise<Found> {
  const { order } = search;
  if (order.detach && !candidate.offer.resumable) throw cannotDetach(ctx, search, candidate);
  const own = place(ctx, order, candidate);
  if (isLocal(candidate.provider)) return runHere(ctx, search, own);

  const since = ctx.now();
  const { isNew, ...found } = await findOrCreate(ctx, search, own);
  const { candidate: holder, waitSeconds } = found.placement;
  const job = found.job.status === "starting" ? await settle(ctx, holder, found.job, waitSeconds) : found.job;
  if (!job) return serve(ctx, search, candidate);
  if (order.detach) return { ...found, job };
  if (!isNew && job.status === "pending")
    ctx.notice(`Attached to job ${idOf(job)} at ${holder.provider.label}, started at ${job.createdAt}.`);
  const onStop = (): Promise<void> => announceResume(ctx, order, job);
  return { ...found, job: await follow(ctx, holder, job, { seconds: waitSeconds, since, resumed: !isNew, onStop }) };
}
