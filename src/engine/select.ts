// Who serves a request, and in what order the others follow.
import type { CapabilityId } from "../../generated/ids.js";
import { PROVIDERS } from "../../generated/registry.js";
import type { Context } from "../core/context.js";
import type { Provider } from "../core/contract.js";
import { variable } from "../core/env.js";
import { invalid, misconfigured, ScoutlineError } from "../core/errors.js";
import { commaList, listOf } from "../core/text.js";
import { type Config, configOf } from "../store/config.js";
import { cooldownOf } from "./cooldown.js";
import { isScored, rankByQuota } from "./quota-rank.js";
import { type Candidate, candidateFor, eligible, providerNamed } from "./setup.js";

export interface Need {
  capability: CapabilityId;
  /** The normalizer method, where a capability has several. */
  task?: string;
  /** A cooling provider keeps its place if it would not have to be called. */
  isCached?(candidate: Candidate): boolean;
}

export interface Line {
  /** Everyone eligible, the selected candidate first. */
  candidates: Candidate[];
  pin?: Provider;
  /** Why the pinned provider is not among the candidates. */
  pinProblem?: ScoutlineError;
  /** The scored providers whose quota decided the order. */
  rivals: Candidate[];
  fallback: boolean;
}

export const isProviderList = (pin: string | undefined): boolean =>
  pin !== undefined && (pin.includes(",") || pin.trim().toLowerCase() === "all");

/** The provider named by `--provider` or, failing that, by `SCOUTLINE_PROVIDER`. */
export async function pinnedProvider(ctx: Context): Promise<Provider | undefined> {
  const [name, source] =
    ctx.provider === undefined
      ? [ctx.env.SCOUTLINE_PROVIDER, "SCOUTLINE_PROVIDER"]
      : [ctx.provider, ctx.spell("provider")];
  if (name === undefined) return undefined;
  if (!isProviderList(name)) return providerNamed(name, source);
  throw invalid(`${source} takes one provider here; a list or "all" is for \`search --provider\` only`);
}

/** The eligible candidates that `routing.CAPABILITY` names, in its order; undefined if there is no such entry. */
export function routed(config: Config, capability: CapabilityId, candidates: Candidate[]): Candidate[] | undefined {
  const ids = config.routing?.[capability];
  if (!Array.isArray(ids) || ids.length === 0) return undefined;
  return [...new Set(commaList(ids.join().toLowerCase()))].flatMap((id) =>
    candidates.filter(({ provider }) => provider.id === id),
  );
}

const ANALYZE_INSTEAD = "`scoutline vision analyze` with a prompt of your own";

const setUpVariable = ({ auth, setUpBy }: Provider): string[] => (auth?.env ?? setUpBy ?? []).slice(0, 1);

/** Why a provider that the user named cannot serve a capability. */
export function whyNot(provider: Provider, capability: CapabilityId): ScoutlineError {
  if (provider.capabilities[capability]) {
    const help = `Set ${setUpVariable(provider)}${provider.auth ? ", or run `scoutline init`" : ""}.`;
    return misconfigured(`${provider.label} is not set up: ${setUpVariable(provider)} is not set`, help);
  }
  const others = PROVIDERS.filter(({ capabilities }) => capabilities[capability]).map(({ id }) => id);
  const pending = provider.pending?.includes(capability);
  return new ScoutlineError(
    "UNSUPPORTED_CAPABILITY",
    `${provider.label} does not offer ${capability}${pending ? " until a live run has attested it" : ""}`,
    {
      help: `Use ${listOf(others)}${pending ? `, or ${ANALYZE_INSTEAD}` : ""}.`,
    },
  );
}

export function nobodySetUp(capability: CapabilityId): ScoutlineError {
  const variables = PROVIDERS.filter(({ capabilities }) => capabilities[capability]).flatMap(setUpVariable);
  const gated = PROVIDERS.find(({ pending }) => pending?.includes(capability));
  const instead = gated ? ` With ${gated.label}, use ${ANALYZE_INSTEAD}.` : "";
  return misconfigured(
    `No provider is set up for ${capability}`,
    `Set ${listOf(variables)}, or run \`scoutline init\`.${instead}`,
  );
}

/** The rank moves with every call, and an answer that the earlier pick has cached should not be bought again. */
function byQuotaOrCache(ctx: Context, candidates: Candidate[], isCached: Need["isCached"]): Candidate[] {
  const possiblePicks = rankByQuota(ctx, candidates).filter(
    (one, place) => place === 0 || one === candidates[0] || isScored(one),
  );
  const holder = possiblePicks.length > 1 && isCached ? possiblePicks.find(isCached) : undefined;
  return holder ? [holder] : possiblePicks.slice(0, 1);
}

export async function lineUp(ctx: Context, { capability, task = "", isCached }: Need): Promise<Line> {
  const pin = await pinnedProvider(ctx);
  const config = await configOf(ctx);
  const canDoTask = ({ offer, key }: Candidate): boolean => Boolean(key) || !offer.keyedTasks?.includes(task);
  const all = (await eligible(ctx, capability)).filter(canDoTask);
  const pinned = pin && [candidateFor(ctx, config, pin, capability, true) ?? []].flat().find(canDoTask);
  const others = all.filter(({ provider }) => provider !== pin);
  const preferred = routed(config, capability, others) ?? [];
  const byQuota = !pinned && preferred.length === 0;
  const selected = byQuota ? byQuotaOrCache(ctx, others, isCached) : preferred;
  const fallback = !ctx.noFallback && !variable(ctx.env, "SCOUTLINE_NO_FALLBACK") && config.fallbackEnabled !== false;
  const line = [...new Set([...(pinned ? [pinned] : []), ...selected, ...others])];
  // A batch's choice is not the user's word, so it can lose its place like any other.
  const fixed = ctx.assigned && fallback ? undefined : pinned;

  // A lone candidate has no place to lose, so its cooldown need not be read.
  const cooling = line.filter(
    (candidate) => line.length > 1 && candidate !== fixed && cooldownOf(ctx, candidate) && !isCached?.(candidate),
  );
  for (const { provider } of cooling) ctx.trace?.(`${provider.id}: cooling down, so it goes last`);
  return {
    candidates: [...line.filter((candidate) => !cooling.includes(candidate)), ...cooling],
    pin,
    pinProblem: pin && !pinned ? whyNot(pin, capability) : undefined,
    rivals: byQuota ? others.filter(isScored) : [],
    fallback,
  };
}
