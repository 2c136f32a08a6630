// A provider that has just failed goes to the end of the line for a while, in later processes too.
import type { Context } from "../core/context.js";
import type { ScoutlineError } from "../core/errors.js";
import { type Note, noteFor } from "../store/notes.js";
import { type Candidate, isLocal } from "./setup.js";

const MINUTE_MS = 60_000;
const LONGEST_OUTAGE_MS = 15 * MINUTE_MS;

export interface Cooldown {
  until: number;
  code: string;
  /** Outages in a row, each of which doubles the time. */
  outages: number;
}

const noteOf = (ctx: Context, { provider, key }: Pick<Candidate, "provider" | "key">): Note<Cooldown> =>
  noteFor(ctx, provider.id, key, "cooldown");

export function cooldownOf(ctx: Context, candidate: Pick<Candidate, "provider" | "key">): Cooldown | undefined {
  const cooldown = isLocal(candidate.provider) ? undefined : noteOf(ctx, candidate).get();
  return cooldown && cooldown.until > ctx.now() ? cooldown : undefined;
}

export function coolDown(ctx: Context, candidate: Candidate, { fault, code, waitMs }: ScoutlineError): void {
  const note = noteOf(ctx, candidate);
  const start = (ms: number, outages = 0): void => note.set({ until: ctx.now() + ms, code, outages });
  if (fault === "quota") start(waitMs || 60 * MINUTE_MS);
  else if (fault === "auth") start(15 * MINUTE_MS);
  else if (fault === "rate" && waitMs && waitMs > MINUTE_MS / 2) start(waitMs);
  else if (fault === "timeout" || fault === "server" || fault === "malformed" || fault === "network") {
    // Calls that fail together, as in a batch, are one outage.
    if (cooldownOf(ctx, candidate)) return;
    const earlier = note.get()?.outages || 0;
    start(Math.min(MINUTE_MS * 2 ** earlier, LONGEST_OUTAGE_MS), earlier + 1);
  }
}

export const endCooldown = (ctx: Context, candidate: Pick<Candidate, "provider" | "key">): void =>
  noteOf(ctx, candidate).set(undefined);
