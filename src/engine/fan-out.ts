// One search put to several providers at once. An arm is retried, but never replaced.
import type { Context } from "../core/context.js";
import { invalid, ScoutlineError } from "../core/errors.js";
import { commaList } from "../core/text.js";
import { configOf } from "../store/config.js";
import { refusedOption } from "./options.js";
import { failureLine } from "./route.js";
import { isProviderList, pinnedProvider, routed, whyNot } from "./select.js";
import { type Candidate, candidateFor, eligible, providerNamed } from "./setup.js";

/** A provider that was asked for, with the means to call it or the reason why there is none. */
export type Arm = { id: string } & ({ candidate: Candidate } | { problem: ScoutlineError });

const armOf = (candidate: Candidate): Arm => ({ id: candidate.provider.id, candidate });

/** The arms that `fanout: true` gives. */
export async function configuredArms(ctx: Context): Promise<Candidate[]> {
  const all = await eligible(ctx, "search");
  return routed(await configOf(ctx), "search", all) ?? all;
}

async function listedArms(ctx: Context, list: string): Promise<Arm[]> {
  if (list.trim().toLowerCase() === "all") return (await eligible(ctx, "search")).map(armOf);
  const config = await configOf(ctx);
  const providers = await Promise.all(commaList(list).map((name) => providerNamed(name, ctx.spell("provider"))));
  return [...new Set(providers)].map((provider) => {
    const candidate = candidateFor(ctx, config, provider, "search", true);
    return candidate ? armOf(candidate) : { id: provider.id, problem: whyNot(provider, "search") };
  });
}

/** The arms of this search, or the context in which a single provider serves it. */
export async function planSearch(ctx: Context): Promise<{ arms: Arm[] } | { single: Context }> {
  const { fanout } = await configOf(ctx);
  const pin = ctx.provider ?? ctx.env.SCOUTLINE_PROVIDER;
  if (!isProviderList(ctx.provider) && (pin !== undefined || !fanout)) {
    if (fanout && !ctx.assigned) ctx.notice(`Fan-out is ignored: ${(await pinnedProvider(ctx))?.id} was named.`);
    return { single: ctx };
  }
  const arms = ctx.provider ? await listedArms(ctx, ctx.provider) : (await configuredArms(ctx)).map(armOf);
  if (arms.length === 1 && ctx.provider?.includes(",")) return { single: { ...ctx, provider: arms[0]?.id } };
  if (arms.length > 0) return { arms };
  throw invalid(
    "There is no provider to fan the search out to",
    "Set up a provider with `scoutline init`, or change routing.search.",
  );
}

/** The answers of the arms that gave one, in arm order. If none did, the last arm's error. */
export async function fanOut<T>(
  ctx: Context,
  arms: Arm[],
  request: object,
  serve: (ctx: Context, candidate: Candidate) => Promise<T>,
): Promise<{ candidate: Candidate; value: T }[]> {
  const outcomes = await Promise.allSettled(
    arms.map(async (arm) => {
      if ("problem" in arm) throw arm.problem;
      const refusal = refusedOption(arm.candidate, request);
      if (refusal) throw refusal;
      const own: Context = { ...ctx, served: [] };
      return { candidate: arm.candidate, value: await serve(own, arm.candidate), served: own.served };
    }),
  );
  const answers = outcomes.flatMap((outcome, index) => {
    if (outcome.status === "fulfilled") return [outcome.value];
    const { reason } = outcome;
    if (!(reason instanceof ScoutlineError) || reason.code === "CANCELLED") throw reason;
    ctx.notice(failureLine(arms[index]?.id ?? "", reason));
    return [];
  });
  if (answers.length === 0) throw (outcomes.at(-1) as PromiseRejectedResult).reason;
  ctx.outcome.fannedOut = true;
  ctx.served.push(...answers.flatMap(({ served }) => served));
  return answers;
}
