// One file for each paid job, named after its request. It moves to `finished/` once its result has been delivered.
import { renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { later } from "../core/chores.js";
import { type Instance, perInstance } from "../core/context.js";
import { sha256 } from "../core/hash.js";
import { isRecord, sortedJson } from "../core/json.js";
import { keyHash } from "./cache.js";
import { inFolderOf, namesIn, quietly, readJson, remove, rootsOf, sizeOf, writeAtomic } from "./files.js";

export type JobKind = "crawl" | "research";
export type Shelf = JobKind | "finished";

/** A file written by 0.18 has only `requestId`, `identityHash`, `createdAt` and `status`. */
export interface Job {
  kind: JobKind;
  identityHash: string;
  createdAt: string;
  /** `starting`: the create call may have been sent, and no answer to it is known. */
  status: "starting" | "pending" | "completed" | "cancelled";
  /** The provider's id for it. */
  requestId?: string;
  provider?: string;
  /** The provider that the user had named, which a fallback may have replaced. */
  pin?: string;
  /** As the normalizer got it. */
  request?: object;
  /** What the command needs to present the result. */
  view?: object;
  waitSeconds?: number;
  cacheName?: string;
  result?: unknown;
  completedAt?: number;
  /** The cache could not take the result, so this file answers in its place. */
  uncached?: boolean;
}

/** How long a finished job is kept, and how long one whose outcome is unknown holds up its request. */
const KEPT_MS = 86_400_000;

/** Where the disk cannot be written, a job still lasts as long as the process. */
const unsavedOf = perInstance(() => new Map<string, Job>());

export const jobHash = (provider: string, kind: JobKind, key: string | undefined, request: object): string =>
  sha256(
    `{"provider":"${provider}","capability":"${kind}","credentialFingerprint":"${keyHash(key)}","request":${sortedJson(request)}}`,
  );

export const jobFolder = (ctx: Instance, shelf: Shelf): string => join(rootsOf(ctx).cache, shelf);

export const jobPath = (ctx: Instance, shelf: Shelf, hash: string): string =>
  join(jobFolder(ctx, shelf), `${hash}.json`);

/** Our own id for a job, which it has before the provider gives one. */
export const ownId = ({ identityHash }: Job): string => identityHash.slice(0, 16);

export const idOf = (job: Job): string => job.requestId ?? ownId(job);

export const isSameJob = (a: Job | undefined, b: Job): boolean => a?.createdAt === b.createdAt;

export const isOnDisk = (ctx: Instance, job: Job): boolean => Boolean(sizeOf(jobPath(ctx, job.kind, job.identityHash)));

/** A corrupt or expired file counts as none. */
export function readJob(ctx: Instance, shelf: Shelf, hash: string): Job | undefined {
  const path = jobPath(ctx, shelf, hash);
  const saved = unsavedOf(ctx).get(path) ?? readJson(path);
  if (!isRecord(saved)) return undefined;
  const { requestId, createdAt, result } = saved;
  const hasId = typeof requestId === "string" && requestId !== "";
  if (typeof createdAt !== "string" || !(hasId || result || saved.request)) return undefined;
  const status = saved.status === "cancelled" ? "cancelled" : result ? "completed" : hasId ? "pending" : "starting";
  const job = { kind: shelf, ...saved, identityHash: hash, status } as Job;
  const expires = shelf === "finished" || status === "starting";
  return expires && ctx.now() - (job.completedAt ?? Date.parse(createdAt)) > KEPT_MS ? undefined : job;
}

/** Returns false if it could be kept in memory only. */
export function saveJob(ctx: Instance, job: Job, shelf: Shelf = job.kind): boolean {
  const path = jobPath(ctx, shelf, job.identityHash);
  try {
    writeAtomic(path, JSON.stringify(job), { durable: true });
    unsavedOf(ctx).delete(path);
    return true;
  } catch {
    unsavedOf(ctx).set(path, job);
    return false;
  }
}

/** Leaves alone a later job for the same request. */
export function forgetJob(ctx: Instance, job: Job, shelf: Shelf = job.kind): void {
  if (!isSameJob(readJob(ctx, shelf, job.identityHash), job)) return;
  const path = jobPath(ctx, shelf, job.identityHash);
  unsavedOf(ctx).delete(path);
  remove(path);
}

function pruneFinished(ctx: Instance): void {
  const folder = jobFolder(ctx, "finished");
  for (const path of namesIn(folder).map((name) => join(folder, name))) {
    quietly(() => ctx.now() - statSync(path).mtimeMs > KEPT_MS && remove(path));
  }
}

/** Closes a job whose result has been delivered, so that the same request may start a new one. */
export function retireJob(ctx: Instance, job: Job): void {
  const { kind, identityHash } = job;
  if (!isSameJob(readJob(ctx, kind, identityHash), job)) return;
  const [from, to] = [jobPath(ctx, kind, identityHash), jobPath(ctx, "finished", identityHash)];
  unsavedOf(ctx).delete(from);
  quietly(() => inFolderOf(to, () => renameSync(from, to)));
  later(ctx, pruneFinished);
}

/** One at a time, since each may hold a large result. */
export function* jobsOn(ctx: Instance, shelves: Shelf[]): Generator<Job> {
  for (const shelf of shelves) {
    for (const name of namesIn(jobFolder(ctx, shelf))) {
      const job = /^[\da-f]{64}\.json$/.test(name) && readJob(ctx, shelf, name.slice(0, 64));
      if (job) yield job;
    }
  }
}
