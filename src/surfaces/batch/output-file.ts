import { realpathSync, statSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { invalid } from "../../core/errors.js";
import { quote } from "../../core/text.js";
import { quietly, remove, uniqueName } from "../../store/files.js";

const realPath = (path: string): string | undefined => quietly(() => realpathSync(path));

/** The file that an `output` stands for, with links followed, and its permissions if it exists. */
export function outputTarget(output: string, manifest?: string): { path: string; mode?: number } {
  const refuse = (problem: string): Error => invalid(`output ${quote(output)} ${problem}`);
  const folder = realPath(dirname(output));
  if (!folder || !statSync(folder).isDirectory()) throw refuse("is in a folder that does not exist");
  const existing = quietly(() => statSync(output, { throwIfNoEntry: false }));
  if (/[\\/]$/.test(output) || (existing && !existing.isFile())) throw refuse("is not a regular file");
  if (!existing) return { path: join(folder, basename(output)) };
  const path = realpathSync(output);
  if (manifest && path === realPath(manifest)) throw refuse("is the manifest itself");
  return { path, mode: existing.mode };
}

/** Replaces the file in one step. Returns what went wrong, if anything did. */
export async function writeOutput(output: string, text: string): Promise<string | undefined> {
  let temporary: string | undefined;
  try {
    const { path, mode } = outputTarget(output);
    temporary = join(dirname(path), `.${uniqueName()}.tmp`);
    await writeFile(temporary, text, { mode });
    await rename(temporary, path);
  } catch (error) {
    if (temporary) remove(temporary);
    return (error as Error).message;
  }
}
