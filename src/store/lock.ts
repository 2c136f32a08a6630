// A lock between processes: a folder that holds one file, named after its owner and touched while the owner lives.
// Taking over from a dead owner removes that owner's file by name, so two waiters cannot both win.
import { mkdirSync, renameSync, rmdirSync, statSync, unlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Instance } from "../core/context.js";
import { systemCode } from "../core/errors.js";
import { inFolderOf, namesIn, ownerLives, quietly, remove, uniqueName } from "./files.js";

const HEARTBEAT_MS = 300;
const STALE_MS = 1800;
/** An owner that is running may only be held up, as by a slow disk. Or its process id has gone to another program. */
const STALLED_MS = 10_000;
const POLL_MS = 15;

function clearIfAbandoned(folder: string): void {
  for (const owner of namesIn(folder)) {
    const path = join(folder, owner);
    // In a container every run has the same process id, so our own says nothing.
    const patience = !owner.startsWith(`${process.pid}-`) && ownerLives(owner) ? STALLED_MS : STALE_MS;
    quietly(() => Math.abs(Date.now() - statSync(path).mtimeMs) > patience && unlinkSync(path));
  }
  quietly(() => rmdirSync(folder));
}

/** Takes the lock on `path` if it is free, and returns the function that releases it. */
export function tryLock(path: string): (() => void) | undefined {
  const folder = `${path}.locked`;
  const owner = uniqueName();
  const draft = `${folder}.${owner}.tmp`;
  clearIfAbandoned(folder);
  inFolderOf(draft, () => mkdirSync(draft));
  try {
    writeFileSync(join(draft, owner), "");
    renameSync(draft, folder);
  } catch (error) {
    remove(draft);
    if (["ENOTEMPTY", "EEXIST", "EPERM"].includes(systemCode(error) ?? "")) return undefined;
    throw error;
  }
  const mine = join(folder, owner);
  const heartbeat = setInterval(() => quietly(() => utimesSync(mine, new Date(), new Date())), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    quietly(() => unlinkSync(mine));
    quietly(() => rmdirSync(folder));
  };
}

/** Runs `work` holding the lock on `path`, waiting for as long as a live owner has it. */
export async function withLock<T>(
  ctx: Instance & { signal?: AbortSignal },
  path: string,
  work: () => T | Promise<T>,
): Promise<T> {
  for (;;) {
    const release = tryLock(path);
    if (!release) {
      await ctx.sleep(POLL_MS * (1 + Math.random()), ctx.signal);
      continue;
    }
    try {
      return await work();
    } finally {
      release();
    }
  }
}
