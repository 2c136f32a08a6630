// Reads a search's results at once.
import { type Context, cancellation, onAbort } from "../../core/context.js";
import { asScoutlineError, ScoutlineError } from "../../core/errors.js";
import { fetchPage, type ReadPage } from "../read/page.js";

export type Reading = { page: ReadPage; provider: string } | { error: ScoutlineError };

const DEADLINE_MS = 15_000;
/** What the slower pages still get once half are done and there is something to show. */
const GRACE_MS = 3000;

async function readOne(url: string, noCache: boolean | undefined, parent: Context): Promise<Reading> {
  // A search result is not the user's word, and a dead one is reported in the value rather than on stderr.
  const notice = (line: string): void => parent.trace?.(`${url}: ${line}`);
  const ctx: Context = { ...parent, provider: "local", namedByUser: false, progress: undefined, served: [], notice };
  try {
    const { value } = await fetchPage({ url, format: "markdown" }, { noCache }, ctx);
    parent.served.push(...ctx.served);
    return { page: value, provider: ctx.served[0]?.provider ?? "local" };
  } catch (thrown) {
    const error = asScoutlineError(thrown);
    notice(`skipped: ${error.message}`);
    return { error };
  }
}

export async function readAll(urls: string[], noCache: boolean | undefined, ctx: Context): Promise<Reading[]> {
  const stop = new AbortController();
  const stopListening = onAbort(ctx.signal, (error) => stop.abort(error));
  const giveUp = (): void => stop.abort(new ScoutlineError("TIMEOUT_ERROR", "The page took too long"));
  const timers = [setTimeout(giveUp, DEADLINE_MS)];
  // A name lookup cannot be cancelled, so nothing waits for the reads themselves to stop.
  const stopped = new Promise<Reading>((resolve) => onAbort(stop.signal, (error) => resolve({ error })));

  let [done, anyRead] = [0, false];
  const report = (): void => ctx.progress?.({ state: "Reading", done, total: urls.length });
  const servedBefore = ctx.served.length;
  report();
  const readings = await Promise.all(
    urls.map(async (url) => {
      const reading = await Promise.race([readOne(url, noCache, { ...ctx, signal: stop.signal }), stopped]);
      done++;
      anyRead ||= "page" in reading;
      if (anyRead && done >= urls.length / 2) timers.push(setTimeout(giveUp, GRACE_MS));
      report();
      return reading;
    }),
  );
  timers.forEach(clearTimeout);
  stopListening();
  if (ctx.signal?.aborted) throw cancellation(ctx.signal);
  const freeReaders = new Set(ctx.served.slice(servedBefore).flatMap(({ provider, free }) => (free ? provider : [])));
  if (freeReaders.size > 0) ctx.notice(`✓ pages read by ${[...freeReaders].join(", ")} (free tier)`);
  return readings;
}
