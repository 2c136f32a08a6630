import type { Operations } from "../../../generated/types.js";
import { type Context, scoped } from "../../core/context.js";
import { invalid } from "../../core/errors.js";
import type { SearchRequest } from "../../core/tasks.js";
import { ellipsize, plural } from "../../core/text.js";
import { hostName } from "../../core/url.js";
import { type Arm, fanOut, planSearch } from "../../engine/fan-out.js";
import { refusedOption } from "../../engine/options.js";
import { nameOf, route } from "../../engine/route.js";
import type { Candidate } from "../../engine/setup.js";
import { ask, isCached } from "../../engine/supply.js";
import type { Operation } from "../invoke.js";
import { mergeHits, splitQueries } from "./merge.js";
import { type Hit, searchOrder } from "./order.js";

type Input = Operations["search"]["filled"];

/** Asking for this many whatever `count` is lets smaller counts share a cache entry. */
const USUAL_COUNT = 10;

function filtersOf(
  { count = 0, domain, recency, contentSize, location, topic, type }: Input,
  { spell }: Context,
): Omit<SearchRequest, "query"> {
  if (type && topic !== "general") throw invalid(`${spell("type")} and ${spell("topic")} cannot be used together`);
  return {
    count: Math.max(USUAL_COUNT, count),
    domain: domain && hostName(domain),
    recency,
    contentSize,
    location,
    topic,
    type,
  };
}

function noticeArms(ctx: Context, arms: Arm[], queries: string[], request: object): void {
  const called = arms.filter((arm) => "candidate" in arm && !refusedOption(arm.candidate, request)).length;
  if (queries.length > 1)
    ctx.notice(
      `${queries.length} queries × ${plural(called, "provider")} = ${queries.length * called} billable searches.`,
    );
}

/** The ranked hits for one or more queries, from one provider or from every arm of a fan-out. */
async function findHits(input: Input, queries: string[], parent: Context): Promise<Hit[]> {
  const request = filtersOf(input, parent);
  const plan = await planSearch(parent);
  if (input.count === 0) return [];
  const orders = queries.map((query) => searchOrder({ query, ...request }, input.noCache));
  // One failed query fails them all, so the others are not retried, and billed, for nothing.
  const serve = (caller: Context, candidate: Candidate): Promise<Hit[][]> =>
    scoped(caller, (ctx) =>
      Promise.all(orders.map(async (order) => (await ask(ctx, candidate, order)).value.slice(0, input.count))),
    );

  if ("arms" in plan) {
    noticeArms(parent, plan.arms, queries, request);
    const answers = await fanOut(parent, plan.arms, request, serve);
    const merged = mergeHits(
      answers.flatMap(({ candidate, value }) => value.map((hits) => ({ hits, provider: candidate.provider.id }))),
    );
    const names = answers.map(({ candidate }) => nameOf(candidate));
    const raw = answers.flatMap(({ value }) => value.flat()).length;
    parent.notice(`Fanned out to ${names.join(", ")}: ${plural(merged.length, "unique result")} of ${raw}.`);
    return merged.slice(0, input.count);
  }

  const lists = await route(plan.single, {
    capability: "search",
    request,
    hedges: true,
    isCached: (candidate) => orders.every((order) => isCached(parent, candidate, order)),
    isEmpty: (found) => found.every((hits) => hits.length === 0),
    serve,
  });
  if (lists.length === 1) return lists.flat();
  const merged = mergeHits(lists.map((hits) => ({ hits })));
  parent.notice(`Merged ${lists.length} queries: ${plural(merged.length, "unique result")}.`);
  return merged;
}

export const run: Operation<"search"> = async (input, ctx) => {
  const { merge, maxSummary, fields } = input;
  const query = input.query.trim();
  const usesNotes = input.context !== undefined || input.contextStdin;
  if (usesNotes && merge) throw invalid(`${ctx.spell("merge")} cannot be used together with a context`);
  const notes = usesNotes ? await (await import("./context.js")).queriesFromNotes(query, input, ctx) : undefined;

  const hits = await findHits(input, notes?.queries ?? (merge ? splitQueries(query) : [query]), ctx);
  const results = hits
    .map((hit, index) => ({ rank: index + 1, ...hit, summary: ellipsize(hit.summary, maxSummary) }))
    .map((result) =>
      fields ? Object.fromEntries(Object.entries(result).filter(([name]) => fields.includes(name))) : result,
    );
  return notes ? { context: notes.context, results } : results;
};
