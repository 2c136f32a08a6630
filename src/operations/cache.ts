import { unlinkSync } from "node:fs";
import { join } from "node:path";
import type { CacheTally } from "../../generated/types.js";
import { type Context, getOrCreate } from "../core/context.js";
import { ScoutlineError, systemCode } from "../core/errors.js";
import { capabilityNamed, providerNamed } from "../engine/setup.js";
import { cacheSettings } from "../store/cache.js";
import { evict } from "../store/cache-eviction.js";
import { type CacheFile, cacheFiles } from "../store/cache-inventory.js";
import { quietly, remove } from "../store/files.js";
import type { Operation } from "./invoke.js";

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

const bytesOf = (files: CacheFile[]): number => files.reduce((sum, { bytes }) => sum + bytes, 0);

const olderThan =
  (ctx: Context, ageMs: number) =>
  ({ storedAt }: CacheFile): boolean =>
    storedAt !== undefined && ctx.now() - storedAt >= ageMs;

function tally(ctx: Context, files: CacheFile[]): CacheTally {
  const expired = files.filter(olderThan(ctx, cacheSettings(ctx).ttlMs)).length;
  return { entries: files.length, totalBytes: bytesOf(files), live: files.length - expired, expired };
}

function tallyBy(ctx: Context, files: CacheFile[], part: "kind" | "provider"): Record<string, CacheTally> {
  const groups = new Map<string, CacheFile[]>();
  for (const file of files) getOrCreate(groups, file[part] ?? "legacy", () => []).push(file);
  return Object.fromEntries([...groups.keys()].sort().map((name) => [name, tally(ctx, groups.get(name) ?? [])]));
}

function deleteAll(ctx: Context, files: CacheFile[]): number {
  for (const { path } of files) {
    try {
      unlinkSync(path);
    } catch (error) {
      if (systemCode(error) !== "ENOENT")
        throw new ScoutlineError("FILE_ERROR", `Cannot delete ${path} (${systemCode(error)})`);
    }
  }
  if (files.length > 0) quietly(() => evict(ctx));
  return files.length;
}

export const stats: Operation<"cache stats"> = async (_, ctx) => {
  const { root, enabled, ttlMs, capBytes } = cacheSettings(ctx);
  const { responses, tools } = cacheFiles(ctx);
  const responseCache = {
    ...tally(ctx, responses),
    byProvider: tallyBy(ctx, responses, "provider"),
    byCapability: tallyBy(ctx, responses, "kind"),
  };
  return { dir: root, enabled, ttlMs, sizeCapBytes: capBytes, responseCache, toolCache: tally(ctx, tools) };
};

export const clear: Operation<"cache clear"> = async (_, ctx) => {
  remove(join(cacheSettings(ctx).root, "finished"));
  const { responses, tools } = cacheFiles(ctx);
  return {
    responsesCleared: deleteAll(ctx, responses),
    toolsCleared: deleteAll(ctx, tools),
    bytesFreed: bytesOf(responses) + bytesOf(tools),
  };
};

export const prune: Operation<"cache prune"> = async (input, ctx) => {
  const { enabled, ttlMs } = cacheSettings(ctx);
  const { responses, tools } = cacheFiles(ctx);
  const provider =
    ctx.provider === undefined ? undefined : (await providerNamed(ctx.provider, ctx.spell("provider"))).id;
  // A kind, as `stats` lists it, is its capability's id with more after a dash: "reader-reader-fetch".
  const wanted = input.capability?.trim();
  if (wanted && !/^(reader|crawl|map|research|repository-exploration)-.+-/.test(wanted))
    await capabilityNamed(wanted, ctx.spell("capability"));
  const isChosen = (file: CacheFile): boolean =>
    (!provider || file.provider === provider) && (!wanted || `${file.kind}-`.startsWith(`${wanted}-`));

  const age = input.olderThan?.toLowerCase();
  const isOld = olderThan(
    ctx,
    age ? Number.parseFloat(age) * (UNIT_MS[age.slice(-1)] ?? 1000) : enabled ? ttlMs : Infinity,
  );
  const [oldResponses, oldTools] = [responses.filter(isChosen).filter(isOld), tools.filter(isOld)];
  return {
    prunedResponses: deleteAll(ctx, oldResponses),
    prunedTools: deleteAll(ctx, oldTools),
    bytesFreed: bytesOf(oldResponses) + bytesOf(oldTools),
  };
};
