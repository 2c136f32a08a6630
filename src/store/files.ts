import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { perInstance } from "../core/context.js";
import { variable } from "../core/env.js";
import { systemCode } from "../core/errors.js";
import { tryJson } from "../core/json.js";

const PRIVATE_FILE = { mode: 0o600 };

export const rootsOf = perInstance(({ env }) => {
  const home = variable(env, "HOME", "USERPROFILE") ?? homedir();
  // MCP hosts and .env files pass "~" on unexpanded.
  const root = (...names: string[]): string =>
    resolve((variable(env, ...names) ?? join("~", ".scoutline")).replace(/^~(?=$|[\\/])/, () => home));
  return {
    config: root("SCOUTLINE_CONFIG_DIR"),
    cache: root("SCOUTLINE_CACHE_DIR", "ZAI_MCP_CACHE_DIR", "ZAI_CACHE_DIR"),
  };
});

/** Runs a store operation whose failure must not fail the command. */
export function quietly<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}

/** A name that no other process, in any container, will choose. */
export const uniqueName = (): string => `${process.pid}-${Math.random().toString(36).slice(2)}`;

/** Whether the process that chose this `uniqueName` is still running, as far as this machine can tell. */
export function ownerLives(name: string): boolean {
  try {
    return process.kill(Number.parseInt(name, 10), 0);
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}

/** Runs `write`, creating the folder of `path` if that turns out to be missing. */
export function inFolderOf(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    if (systemCode(error) !== "ENOENT") throw error;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    write();
  }
}

/** Replaces a file in one step, readable by its owner only. `durable` also waits for the disk. */
export function writeAtomic(path: string, data: string, { durable = false } = {}): void {
  const temporary = `${path}.${uniqueName()}.tmp`;
  try {
    inFolderOf(path, () => writeFileSync(temporary, data, { ...PRIVATE_FILE, flush: durable }));
    renameSync(temporary, path);
  } catch (error) {
    remove(temporary);
    throw error;
  }
}

export const append = (path: string, data: string): void =>
  inFolderOf(path, () => appendFileSync(path, data, PRIVATE_FILE));

export const remove = (path: string): void => quietly(() => rmSync(path, { force: true, recursive: true }));

export const sizeOf = (path: string): number | undefined =>
  quietly(() => statSync(path, { throwIfNoEntry: false })?.size);

export const namesIn = (folder: string): string[] => quietly(() => readdirSync(folder)) ?? [];

/** One of our own JSON files, or undefined if it is missing or unreadable. */
export const readJson = (path: string): unknown =>
  sizeOf(path) ? quietly(() => tryJson(readFileSync(path, "utf8"))) : undefined;

export const indentedJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
