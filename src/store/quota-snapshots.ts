// `state.json`: each provider's quota as last seen, and what has been spent since.
import { join } from "node:path";
import type { Instance } from "../core/context.js";
import { isRecord } from "../core/json.js";
import type { Quota } from "../core/tasks.js";
import { indentedJson, readJson, rootsOf, sizeOf, writeAtomic } from "./files.js";

export interface Snapshot extends Quota {
  observedAt: number;
  locallyUpdatedAt?: number;
  /** Attempts made since, by category. */
  decrementedSinceObserved?: Record<string, number>;
}

export type Snapshots = Record<string, Snapshot | undefined>;

/** A snapshot younger than this is taken as it stands. */
export const SNAPSHOT_FRESH_MS = 600_000;

const statePath = (ctx: Instance): string => join(rootsOf(ctx).config, "state.json");

const isSound = (snapshot: unknown): boolean =>
  isRecord(snapshot) &&
  typeof snapshot.observedAt === "number" &&
  Array.isArray(snapshot.categories) &&
  snapshot.categories.every((category) => isRecord(category?.current));

/** Whatever is unreadable is left out: the next refresh replaces it. */
export function readSnapshots(ctx: Instance, notice?: (line: string) => void): Snapshots {
  const path = statePath(ctx);
  const state = readJson(path);
  if (!isRecord(state) && sizeOf(path))
    notice?.(`⚠ ${path} is corrupt, and is ignored until \`scoutline quota\` replaces it.`);
  if (!isRecord(state) || !isRecord(state.quota)) return {};
  return Object.fromEntries(Object.entries(state.quota).filter(([, snapshot]) => isSound(snapshot))) as Snapshots;
}

/** Never waits and never fails: a snapshot that is lost to a busy lock only ranks providers, and is soon refreshed. */
export async function updateSnapshots(ctx: Instance, change: (snapshots: Snapshots) => void): Promise<void> {
  const { tryLock } = await import("./lock.js");
  let release: (() => void) | undefined;
  try {
    release = tryLock(statePath(ctx));
    if (!release) return;
    const quota = readSnapshots(ctx);
    change(quota);
    writeAtomic(statePath(ctx), indentedJson({ version: 1, quota }));
  } catch {
    // The command goes on without it.
  } finally {
    release?.();
  }
}

export const saveSnapshot = (ctx: Instance, provider: string, quota: Quota): Promise<void> =>
  updateSnapshots(ctx, (snapshots) => {
    snapshots[provider] = { observedAt: ctx.now(), ...quota };
  });
