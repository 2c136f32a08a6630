// Small facts about one provider and key that outlive the process: cooldowns, sessions, routes. One file each, so no lock.
import { join } from "node:path";
import { type Instance, perInstance } from "../core/context.js";
import { sha256 } from "../core/hash.js";
import { quietly, readJson, remove, rootsOf, sizeOf, writeAtomic } from "./files.js";

export interface Note<T> {
  path: string;
  get(): T | undefined;
  set(value: T | undefined): void;
}

/** Where the disk cannot be written, a note still lasts as long as the process. */
const unsavedOf = perInstance(() => new Map<string, unknown>());

export function noteFor<T>(ctx: Instance, provider: string, key: string | undefined, name: string): Note<T> {
  const path = join(rootsOf(ctx).config, "notes", `${provider}.${sha256(`${key} ${name}`).slice(0, 24)}.json`);
  const unsaved = unsavedOf(ctx);
  return {
    path,
    get: () => (unsaved.get(path) ?? readJson(path)) as T | undefined,
    set(value) {
      unsaved.delete(path);
      if (value === undefined) {
        if (sizeOf(path) !== undefined) remove(path);
        return;
      }
      const saved = quietly(() => {
        writeAtomic(path, JSON.stringify(value));
        return true;
      });
      if (!saved) unsaved.set(path, value);
    },
  };
}
