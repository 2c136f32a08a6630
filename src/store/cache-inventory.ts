// What the cache folders hold. Only the commands that look after the cache list them.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import type { Instance } from "../core/context.js";
import { cacheSettings } from "./cache.js";
import { namesIn, quietly } from "./files.js";

export interface CacheFile {
  path: string;
  bytes: number;
  /** Undefined for an entry that cannot be read. */
  storedAt?: number;
  /** Both undefined for a file that is not named like one of ours. */
  kind?: string;
  provider?: string;
}

/** The time is the first or second field of an entry, so the rest need not be read. */
const head = Buffer.alloc(128);

function describe(folder: string, name: string): CacheFile {
  const path = join(folder, name);
  const file = openSync(path, "r");
  try {
    const time = /"(?:ts|timestamp)":\s*(\d+)/.exec(head.toString("latin1", 0, readSync(file, head)))?.[1];
    const [, kind, provider] = /^v2\.([^.]+)\.([^.]+)\.[^.]+\.[^.]+\.json$/.exec(name) ?? [];
    return { path, bytes: fstatSync(file).size, storedAt: time ? Number(time) : undefined, kind, provider };
  } finally {
    closeSync(file);
  }
}

const filesIn = (folder: string): CacheFile[] =>
  namesIn(folder).flatMap((name) => quietly(() => describe(folder, name)) ?? []);

export function cacheFiles(ctx: Instance): { responses: CacheFile[]; tools: CacheFile[] } {
  const { root, folder } = cacheSettings(ctx);
  return { responses: filesIn(folder), tools: filesIn(join(root, "tools")) };
}
