// Bookkeeping that no caller should wait for, and whose loss costs nothing that a later run cannot make up.
import { type Instance, perInstance } from "./context.js";

const DELAY_MS = 1000;
const choresOf = perInstance(() => new Set<(ctx: Instance) => unknown>());

/** Runs `chore` once, soon, however often it is asked for meanwhile. */
export function later(ctx: Instance, chore: (ctx: Instance) => unknown): void {
  const chores = choresOf(ctx);
  if (chores.size === 0) setTimeout(finishChores, DELAY_MS, ctx).unref();
  chores.add(chore);
}

export async function finishChores(ctx: Instance): Promise<void> {
  const chores = [...choresOf(ctx)];
  choresOf(ctx).clear();
  await Promise.allSettled(chores.map(async (chore) => chore(ctx)));
}
