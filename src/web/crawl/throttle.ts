// Spaces out the requests to one site, and slows down when the site asks.
import { failure, pageFailed } from "../../core/errors.js";
import type { Reply } from "../../transport/http.js";
import { retryAfterMs } from "../../transport/retry-after.js";
import type { Web } from "../../transport/web.js";

const REQUEST_TIMEOUT_MS = 30_000;
const LONGEST_WAIT_MS = 60_000;
const MAX_RETRIES = 3;
const FIRST_GAP_MS = 250;
const LONGEST_GAP_MS = 10_000;

export class Throttle {
  /** A request was given up because the deadline came first. */
  ranOut = false;
  private nextAt = 0;
  private gapMs = 0;
  private leastGapMs = 0;

  constructor(
    private readonly web: Web,
    private readonly deadline: number,
  ) {}

  /** For robots.txt's Crawl-delay. */
  keepGap(ms: number): void {
    this.leastGapMs = Math.max(this.leastGapMs, Math.min(ms, LONGEST_GAP_MS));
  }

  private async turn(): Promise<number> {
    for (;;) {
      const now = this.web.now();
      if (this.nextAt - now > LONGEST_WAIT_MS) throw pageFailed("the site asked for a long pause (HTTP 429)", 429);
      if (Math.max(now, this.nextAt) >= this.deadline) {
        this.ranOut = true;
        throw failure("timeout", "The crawl's time ran out", { help: "Give it a longer timeout." });
      }
      if (now >= this.nextAt) {
        this.nextAt = now + Math.max(this.gapMs, this.leastGapMs);
        return Math.min(REQUEST_TIMEOUT_MS, this.deadline - now);
      }
      await this.web.sleep(this.nextAt - now);
    }
  }

  /** Makes a request in its turn, and again after a 429. */
  async run<T extends Pick<Reply, "status" | "headers">>(request: (timeoutMs: number) => Promise<T>): Promise<T> {
    for (let retry = 0; ; retry++) {
      const timeoutMs = await this.turn();
      const reply = await request(timeoutMs).catch((error) => {
        this.ranOut ||= error.fault === "timeout" && timeoutMs < REQUEST_TIMEOUT_MS;
        throw error;
      });
      const { status, headers } = reply;
      if (status !== 429 && !(status === 503 && headers["retry-after"])) {
        this.gapMs = Math.floor(this.gapMs * 0.9);
        return reply;
      }
      const now = this.web.now();
      this.gapMs = Math.min(Math.max(this.gapMs * 2, FIRST_GAP_MS), LONGEST_GAP_MS);
      this.nextAt = Math.max(this.nextAt, now + (retryAfterMs(headers, now) ?? 1000 * 2 ** retry));
      if (retry === MAX_RETRIES) return reply;
    }
  }
}
