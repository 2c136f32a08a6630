// Puts one question about a repository to whichever provider can answer it.
import type { RepoFile, RepoMatches } from "../../../generated/types.js";
import type { Context } from "../../core/context.js";
import { failure, ScoutlineError } from "../../core/errors.js";
import type { RequestOf, ResultOf } from "../../core/tasks.js";
import { ellipsize, quote } from "../../core/text.js";
import { type Route, route, shortlist } from "../../engine/route.js";
import { ask, isCached, type Order } from "../../engine/supply.js";
import type { Place } from "./place.js";

export const CAPABILITY = "repository-exploration";

const KINDS = { repoSearch: "search", repoRead: "read-file", repoList: "list-directory" };

type RepoTask = keyof typeof KINDS;
type Excerpts = ResultOf<"repoSearch">;

export interface Explorer {
  ctx: Context;
  noCache?: boolean;
  /** A rerun must give the same answer: any provider's cached one comes first, and an empty one is kept. */
  repeatable?: boolean;
}

export const orderFor = <T extends RepoTask>(
  { noCache }: Explorer,
  task: T,
  request: RequestOf<T>,
): Order<T, ResultOf<T>> => ({
  capability: CAPABILITY,
  task,
  kind: `${CAPABILITY}-repository-${KINDS[task]}`,
  request,
  noCache,
  accept: (result) => result,
});

export async function explore<T>({ ctx, repeatable }: Explorer, plan: Route<T>): Promise<T> {
  const line = repeatable ? await shortlist(ctx, plan) : undefined;
  const warm = line?.pin ? undefined : line?.candidates.find((candidate) => plan.isCached?.(candidate));
  return route(warm ? { ...ctx, provider: warm.provider.id } : ctx, plan);
}

const inOneCall = <T extends RepoTask, Value>(ctx: Context, order: Order<T, Value>): Route<Value> => ({
  ...order,
  isCached: (candidate) => isCached(ctx, candidate, order),
  serve: async (own, candidate) => (await ask(own, candidate, order)).value,
});

/** One budget for all: the excerpt that overflows it is cut, and those after it are dropped. */
function withinBudget(excerpts: Excerpts, maxChars: number | undefined): Excerpts {
  const kept: Excerpts = [];
  let left = maxChars || Infinity;
  for (const excerpt of excerpts) {
    if (left <= 0) break;
    kept.push({ ...excerpt, text: ellipsize(excerpt.text, left) });
    left -= excerpt.text.length;
  }
  return kept;
}

/** Whether an error from `searchRepository` means that nobody was asked. */
export const nobodySearches = ({ code, fault }: ScoutlineError): boolean =>
  code.startsWith("UNSUPPORTED_") || (code === "CONFIGURATION_ERROR" && !fault);

export async function searchRepository(
  explorer: Explorer,
  { repository, ref, query, language }: Required<Omit<RequestOf<"repoSearch">, "ref">> & Pick<Place, "ref">,
  maxChars: number | undefined,
): Promise<RepoMatches> {
  if (ref) {
    throw failure("unfit", "No provider supports ref in a search", {
      help: "Only the default branch can be searched.",
    });
  }
  const order = orderFor(explorer, "repoSearch", { repository, query, language });
  const isEmpty = (excerpts: Excerpts): boolean => !explorer.repeatable && excerpts.length === 0;
  const excerpts = await explore(explorer, inOneCall(explorer.ctx, { ...order, isEmpty }));
  const originalTextLength = excerpts.reduce((sum, { text }) => sum + text.length, 0);
  return {
    schemaVersion: 1,
    repository,
    query,
    language,
    excerpts: withinBudget(excerpts, maxChars),
    truncated: originalTextLength > (maxChars || Infinity),
    originalTextLength,
  };
}

export async function readFile(explorer: Explorer, place: Place, maxChars: number | undefined): Promise<RepoFile> {
  const accept = (text: string): string => {
    if (!text.includes("\0")) return text;
    // It has no fault: another provider would find the same bytes.
    throw new ScoutlineError("API_ERROR", `${quote(place.path)} is a binary file, not text`, { statusCode: 415 });
  };
  const text = await explore(explorer, inOneCall(explorer.ctx, { ...orderFor(explorer, "repoRead", place), accept }));
  const content = ellipsize(text, maxChars);
  return { schemaVersion: 1, ...place, content, truncated: content !== text, originalContentLength: text.length };
}
