// After a 429, calls to that provider take turns, at the rate it was seen to accept. Turns are shared between processes.
import { type Context, getOrCreate, perInstance } from "../core/context.js";
import { noteFor } from "../store/notes.js";
import type { Candidate } from "./setup.js";

const SECOND_MS = 1000;
/** A little over the second, since the provider's clock starts when a request arrives. */
const WINDOW_MS = 1100;
const PACED_FOR_MS = 30_000;
/** Turns that other processes booked further ahead than this are not waited for. */
const LONGEST_FOREIGN_QUEUE_MS = 10_000;

class Pacer {
  /** Calls that have succeeded, by which a waiting call sees that the queue is moving. */
  successes = 0;
  /** When each call of the last second started, less those that were refused. */
  private accepted: number[] = [];
  private gapMs = 0;
  private pacedUntil = 0;
  private nextTurn = 0;

  /** Waits for this call's turn, if turns are being taken. Returns the time it starts. */
  async turn(ctx: Context, candidate: Candidate): Promise<number> {
    if (ctx.now() < this.pacedUntil)
      await ctx.sleep(Math.max(0, (await this.book(ctx, candidate)) - ctx.now()), ctx.signal);
    const now = ctx.now();
    this.accepted = [...this.accepted.filter((time) => time > now - SECOND_MS), now];
    return now;
  }

  refused(ctx: Context, startedAt: number): void {
    const index = this.accepted.indexOf(startedAt);
    if (index >= 0) this.accepted.splice(index, 1);
    this.gapMs = WINDOW_MS / Math.max(1, this.accepted.length);
    this.pacedUntil = ctx.now() + PACED_FOR_MS;
  }

  private async book(ctx: Context, { provider, key, capability }: Candidate): Promise<number> {
    const shared = noteFor<number>(ctx, provider.id, key, `next turn for ${capability}`);
    const take = (): number => {
      const theirs = Number(shared.get());
      const turn = Math.max(ctx.now(), this.nextTurn, theirs < ctx.now() + LONGEST_FOREIGN_QUEUE_MS ? theirs : 0);
      this.nextTurn = turn + this.gapMs;
      shared.set(this.nextTurn);
      return turn;
    };
    const { withLock } = await import("../store/lock.js");
    return withLock(ctx, shared.path, take).catch(take);
  }
}

const pacersOf = perInstance(() => new Map<string, Pacer>());

/** Vendors limit each endpoint apart. */
export const pacerFor = (ctx: Context, { provider, capability }: Candidate): Pacer =>
  getOrCreate(pacersOf(ctx), `${provider.id} ${capability}`, () => new Pacer());
