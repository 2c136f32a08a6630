import { statSync } from "node:fs";
import { join } from "node:path";
import type { Instance } from "../core/context.js";
import { cacheSettings, TALLY_UNIT } from "./cache.js";
import { namesIn, quietly, remove, writeAtomic } from "./files.js";

const KEPT_SHARE = 0.8;

/** Measures the cache, removes the least recently used entries if it is past its cap, and resets the tally. */
export function evict(ctx: Instance): void {
  const { folder, tally, capBytes } = cacheSettings(ctx);
  const entries = namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    const stats = quietly(() => statSync(path));
    return stats?.isFile() ? [{ path, size: stats.size, usedAt: stats.mtimeMs }] : [];
  });
  let total = entries.reduce((sum, { size }) => sum + size, 0);
  if (total > capBytes) {
    for (const { path, size } of entries.sort((a, b) => a.usedAt - b.usedAt)) {
      if (total <= capBytes * KEPT_SHARE) break;
      remove(path);
      total -= size;
    }
  }
  writeAtomic(tally, ".".repeat(Math.ceil(total / TALLY_UNIT)));
}
