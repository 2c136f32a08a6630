import type { Env } from "./context.js";

/** Without the white space and quotes around it: `cmd.exe` and Docker's env files keep quotes in a value. */
export const unpadded = (value = ""): string =>
  value
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/s, "$1")
    .trim();

/** The first of `names` that is set to more than padding, with its value. */
export function findVariable(env: Env, names: readonly string[] = []): { name: string; value: string } | undefined {
  for (const name of names) {
    const value = unpadded(env[name]);
    if (value) return { name, value };
  }
}

export const variable = (env: Env, ...names: string[]): string | undefined => findVariable(env, names)?.value;

/** A variable's value if it is a positive number. */
export function positiveVariable(env: Env, ...names: string[]): number | undefined {
  const value = Number(variable(env, ...names));
  return value > 0 && Number.isFinite(value) ? value : undefined;
}

/** An on/off variable: `0`, `false`, `no` and `off` are off, any other value is on. */
export function switchVariable(env: Env, ...names: string[]): boolean | undefined {
  const value = variable(env, ...names);
  return value === undefined ? undefined : !/^(0|false|no|off)$/i.test(value);
}
