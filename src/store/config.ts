import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, type Instance, perCall } from "../core/context.js";
import { misconfigured, ScoutlineError } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import { rootsOf, sizeOf } from "./files.js";

export interface ProviderConfig {
  apiKey?: string;
  onboarded?: boolean;
  verification?: { status: "verified" | "unverified"; checkedAt: number; reason?: string };
}

/** `config.json`. Keys that are not listed here stay in the object, and so survive a write. */
export interface Config {
  version: 1;
  fallbackEnabled?: boolean;
  fanout?: boolean;
  keyless?: boolean | "auto";
  providers?: Record<string, ProviderConfig>;
  /** Entries that are not lists of known providers are ignored. */
  routing?: Record<string, unknown>;
}

const HELP = "Mend the file, or run `scoutline init` to back it up and start anew.";

export const configPath = (ctx: Instance): string => join(rootsOf(ctx).config, "config.json");

function problemIn(config: unknown): string | undefined {
  if (!isRecord(config)) return "it must be a JSON object";
  if (config.version !== 1) return '"version" must be 1';
  const isBad = (name: string, isGood: (value: unknown) => boolean): boolean =>
    config[name] !== undefined && !isGood(config[name]);
  const flag = ["fallbackEnabled", "fanout"].find((name) => isBad(name, (value) => typeof value === "boolean"));
  if (flag) return `"${flag}" must be true or false`;
  if (isBad("keyless", (value) => typeof value === "boolean" || value === "auto"))
    return '"keyless" must be "auto", true or false';
  const table = ["providers", "routing"].find((name) => isBad(name, isRecord));
  if (table) return `"${table}" must be an object`;
  for (const [id, entry] of Object.entries(config.providers ?? {})) {
    if (!isRecord(entry)) return `"providers.${id}" must be an object`;
    if (entry.apiKey !== undefined && typeof entry.apiKey !== "string")
      return `"providers.${id}.apiKey" must be a string`;
  }
}

/** The file as it is now. */
export async function readConfig(ctx: Instance): Promise<Config> {
  const path = configPath(ctx);
  if (ctx.noConfigFile || sizeOf(path) === undefined) return { version: 1, providers: {} };
  const { decodeText, parseUserJson, unreadable } = await import("./user-text.js");
  let config: unknown;
  try {
    config = await parseUserJson(decodeText(readFileSync(path), path), path);
  } catch (error) {
    throw misconfigured((error instanceof ScoutlineError ? error : unreadable(path, error)).message, HELP);
  }
  const problem = problemIn(config);
  if (problem) throw misconfigured(`${path} cannot be used: ${problem}`, HELP);
  return config as Config;
}

/** The file as it was when this call first needed it. */
export const configOf: (ctx: Context) => Promise<Config> = perCall(readConfig);
