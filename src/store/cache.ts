// The response cache: one file an answer, so a hit or a miss costs the same however many there are.
import { utimesSync } from "node:fs";
import { join } from "node:path";
import { later } from "../core/chores.js";
import { type Instance, perInstance } from "../core/context.js";
import { positiveVariable, switchVariable } from "../core/env.js";
import { sha256 } from "../core/hash.js";
import { isRecord, sortedJson } from "../core/json.js";
import { MIB } from "../core/limits.js";
import { append, quietly, readJson, rootsOf, sizeOf, writeAtomic } from "./files.js";

/** Marks the shape of `data`. An entry without it was written by another program or release, and is a miss. */
const ENTRY_FORMAT = 1;

/** The tally file grows by one byte for each this many bytes stored. Appending needs no lock. */
export const TALLY_UNIT = 1024;

export const cacheSettings = perInstance((ctx) => {
  const root = rootsOf(ctx).cache;
  return {
    root,
    folder: join(root, "cache"),
    tally: join(root, "cache.tally"),
    enabled: switchVariable(ctx.env, "SCOUTLINE_CACHE", "ZAI_CACHE") ?? true,
    ttlMs: positiveVariable(ctx.env, "SCOUTLINE_CACHE_TTL_MS", "ZAI_CACHE_TTL_MS") ?? 86_400_000,
    capBytes: Math.round((positiveVariable(ctx.env, "SCOUTLINE_CACHE_SIZE_MB", "ZAI_CACHE_SIZE_MB") ?? 100) * MIB),
  };
});

export const keyHash = (key: string | undefined): string => sha256(key ?? "keyless");

export const entryName = (kind: string, provider: string, key: string | undefined, request: unknown): string =>
  `v2.${kind}.${provider}.${keyHash(key)}.${sha256(sortedJson(request))}.json`;

/** `maxAgeMs` can only shorten the cache's own time to live. */
export function readEntry<T>(ctx: Instance, name: string, maxAgeMs = Infinity): { data: T; ageMs: number } | undefined {
  const { enabled, folder, ttlMs } = cacheSettings(ctx);
  const path = join(folder, name);
  const entry = enabled ? readJson(path) : undefined;
  if (!isRecord(entry) || entry.format !== ENTRY_FORMAT || entry.data === undefined) return undefined;
  const ageMs = ctx.now() - Number(entry.ts);
  if (!(ageMs >= 0 && ageMs <= Math.min(ttlMs, maxAgeMs))) return undefined;
  // Eviction goes by last use.
  quietly(() => utimesSync(path, new Date(), new Date()));
  return { data: entry.data as T, ageMs };
}

const evict = async (ctx: Instance): Promise<void> => (await import("./cache-eviction.js")).evict(ctx);

export function writeEntry(ctx: Instance, name: string, data: unknown): void {
  const { enabled, folder, tally, capBytes } = cacheSettings(ctx);
  if (!enabled) return;
  const text = JSON.stringify({ ts: ctx.now(), format: ENTRY_FORMAT, data });
  const bytes = Buffer.byteLength(text);
  if (bytes > capBytes / 10) return;
  quietly(() => {
    writeAtomic(join(folder, name), text);
    const counted = sizeOf(tally);
    if (counted !== undefined) append(tally, ".".repeat(Math.ceil(bytes / TALLY_UNIT)));
    if (counted === undefined || counted * TALLY_UNIT + bytes > capBytes) later(ctx, evict);
  });
}
