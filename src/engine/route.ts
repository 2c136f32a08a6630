// Tries providers in turn until one answers. One engine serves every capability.
import { type Context, type Served, scoped } from "../core/context.js";
import { ScoutlineError } from "../core/errors.js";
import { refusedOption } from "./options.js";
import { isPrivate, looksPrivate, staysHome } from "./privacy.js";
import { type Line, lineUp, type Need, nobodySetUp } from "./select.js";
import { type Candidate, isLocal } from "./setup.js";

export interface Wanted extends Need {
  /** Checked against each candidate's options. */
  request: object;
  /** A URL that the provider would be given. If it is private, only `local` is tried. */
  url?: string;
  /** Whether `--hedge` applies. */
  hedges?: boolean;
}

export interface Route<T> extends Wanted {
  /** An empty answer is checked with one more provider. */
  isEmpty?(value: T): boolean;
  /** An error with a `fault` moves on to the next provider; any other ends the operation. */
  serve(ctx: Context, candidate: Candidate): Promise<T>;
}

interface Answer<T> {
  candidate: Candidate;
  value: T;
  served: Served[];
}

type Outcome<T> = Answer<T> | { candidate: Candidate; error: unknown };

export const nameOf = ({ provider, free }: Candidate): string => `${provider.id}${free ? " (free tier)" : ""}`;

export const failureLine = (name: string, { code, message }: ScoutlineError): string =>
  `⚠ ${name}: ${code}: ${message}`;

/** Narrows the line to `local` for a private URL. A cached answer shows that the URL was public, and saves the lookup. */
async function keepHome(ctx: Context, line: Line, route: Wanted): Promise<Line> {
  const [first] = line.candidates;
  if (!route.url || (!line.pinProblem && line.candidates.every(({ provider }) => isLocal(provider)))) return line;
  const url = new URL(route.url);
  const cached = !(await looksPrivate(url)) && first && route.isCached?.(first);
  if (cached || !(await isPrivate(ctx, url))) return line;
  const { pin } = line;
  return {
    ...line,
    candidates: line.candidates.filter(({ provider }) => isLocal(provider)),
    pinProblem: line.pinProblem ?? (pin && !ctx.assigned && !isLocal(pin) ? staysHome(url, pin.label) : undefined),
    rivals: [],
  };
}

/** The candidates that can take this request, and the reason why the first choice cannot, if so. */
export async function shortlist(ctx: Context, route: Wanted): Promise<Line & { skipped?: ScoutlineError }> {
  const line = await keepHome(ctx, await lineUp(ctx, route), route);
  if (line.pinProblem && !line.fallback) throw line.pinProblem;
  const considered = line.fallback ? line.candidates : line.candidates.slice(0, 1);
  const refusals = considered.map((candidate) => refusedOption(candidate, route.request));
  for (const refusal of refusals) if (refusal) ctx.trace?.(`skipped: ${refusal.message}`);
  const candidates = considered.filter((_, index) => !refusals[index]);
  if (candidates.length === 0) throw line.pinProblem ?? refusals[0] ?? nobodySetUp(route.capability);
  const skipped = line.pin && (line.pinProblem ?? refusals[0]);
  // A cached answer is the one that a hedge would end up taking, so nobody is paid to lose the race.
  const hedged = route.hedges && ctx.hedgeMs !== undefined && (!line.pin || ctx.assigned);
  const holder = hedged && candidates.find((candidate) => route.isCached?.(candidate));
  return { ...line, candidates: holder ? [...new Set([holder, ...candidates])] : candidates, skipped };
}

/** The shortlist, once the user has been told of a provider that they named in vain. */
export async function announcedShortlist(ctx: Context, route: Wanted): ReturnType<typeof shortlist> {
  const line = await shortlist(ctx, route);
  if (line.pin && line.skipped) ctx.notice(failureLine(line.pin.id, line.skipped));
  return line;
}

/** Yields each candidate's outcome. The next one starts when the consumer asks for more or, if hedging, when time is up. */
async function* outcomes<T>(ctx: Context, candidates: Candidate[], route: Route<T>): AsyncGenerator<Outcome<T>> {
  const waiting = [...candidates];
  const running = new Map<Candidate, Promise<Outcome<T>>>();
  const hedgeMs = route.hedges ? ctx.hedgeMs : undefined;
  const start = (candidate: Candidate): void => {
    const own: Context = { ...ctx, served: [] };
    const answer = route.serve(own, { ...candidate, hasBackup: waiting.length > 0 });
    running.set(
      candidate,
      answer.then(
        (value) => ({ candidate, value, served: own.served }),
        (error) => ({ candidate, error }),
      ),
    );
  };
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    start(next);
    const hedge = hedgeMs !== undefined && waiting.length > 0 ? [ctx.sleep(hedgeMs, ctx.signal)] : [];
    // An earlier call that ends meanwhile is no reason to pay for one more.
    while (running.has(next) || (waiting.length === 0 && running.size > 0)) {
      const outcome = await Promise.race([...running.values(), ...hedge]);
      if (!outcome) break;
      running.delete(outcome.candidate);
      yield outcome;
    }
  }
}

function finalError(
  failures: [Candidate, ScoutlineError][],
  selected: Candidate | undefined,
): ScoutlineError | undefined {
  const error = (failures.find(([candidate]) => candidate === selected) ?? failures.at(-1))?.[1];
  if (failures.length < 2) return error;
  const tried = failures.map(([candidate, { code }]) => `${nameOf(candidate)} ${code}`).join(", ");
  return error?.with({ message: `${error.message}. Tried: ${tried}` });
}

async function firstAnswer<T>(
  ctx: Context,
  candidates: Candidate[],
  route: Route<T>,
  skipped: boolean,
): Promise<Answer<T>> {
  const failures: [Candidate, ScoutlineError][] = [];
  let answer: Answer<T> | undefined;
  for await (const outcome of outcomes(ctx, candidates, route)) {
    const isSecondOpinion = answer !== undefined;
    if ("value" in outcome) {
      if (!route.isEmpty?.(outcome.value)) return outcome;
      if (isSecondOpinion) break;
      answer = outcome;
      continue;
    }
    const { candidate, error } = outcome;
    if (!(error instanceof ScoutlineError) || !error.fault) throw error;
    failures.push([candidate, error]);
    if (candidates.length > 1) ctx.notice(failureLine(nameOf(candidate), error));
    if (isSecondOpinion) break;
  }
  if (!answer) throw finalError(failures, skipped ? undefined : candidates[0]);
  return answer;
}

export async function route<T>(parent: Context, route: Route<T>): Promise<T> {
  const { candidates, rivals, skipped } = await announcedShortlist(parent, route);
  // Whatever still runs when the answer is in, a hedged call or a quota refresh, is stopped.
  const { candidate, value, served } = await scoped(parent, (ctx) => {
    if (rivals.length > 1 && candidates[0] && !route.isCached?.(candidates[0])) {
      void import("./quota-refresh.js").then(({ refreshSnapshots }) => refreshSnapshots(ctx, rivals));
    }
    return firstAnswer(ctx, candidates, route, Boolean(skipped));
  });
  if (skipped || served.some(({ free }) => free) || candidate !== candidates[0])
    parent.notice(`✓ answered by ${nameOf(candidate)}`);
  parent.served.push(...served);
  return value;
}
