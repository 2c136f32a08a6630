import { realpathSync } from "node:fs";
import type { Context } from "../core/context.js";
import { misconfigured, ScoutlineError } from "../core/errors.js";
import { type Config, configPath, readConfig } from "./config.js";
import { indentedJson, quietly, writeAtomic } from "./files.js";
import { withLock } from "./lock.js";

/** Reads, changes and replaces the file under its lock, so that no other writer's change is lost. */
export async function updateConfig(ctx: Context, change: (config: Config) => void, read = readConfig): Promise<void> {
  const path = configPath(ctx);
  try {
    await withLock(ctx, path, async () => {
      const config = await read(ctx);
      config.providers ??= {};
      change(config);
      // A config that is a link, as in a dotfiles checkout, stays one.
      writeAtomic(quietly(() => realpathSync(path)) ?? path, indentedJson(config), { durable: true });
    });
  } catch (error) {
    if (error instanceof ScoutlineError) throw error;
    throw misconfigured(
      `Cannot write ${path}: ${(error as Error).message.split(",")[0]}`,
      "Make room or allow writing there, or set SCOUTLINE_CONFIG_DIR.",
    );
  }
}
