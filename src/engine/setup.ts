// What the user has set up: keys, and which providers they make usable.
import type { CapabilityId } from "../../generated/ids.js";
import { CAPABILITIES, PROVIDERS } from "../../generated/registry.js";
import { type Context, perCall } from "../core/context.js";
import type { Provider } from "../core/contract.js";
import type { Offer } from "../core/descriptor.js";
import { findVariable, switchVariable, unpadded, variable } from "../core/env.js";
import { invalid, type ScoutlineError } from "../core/errors.js";
import { quote } from "../core/text.js";
import { type Config, configOf } from "../store/config.js";

/** Anything shorter is a placeholder, and masking it would rewrite ordinary words. */
const SHORTEST_KEY = 6;

/** One way to have a capability served. */
export interface Candidate {
  provider: Provider;
  capability: CapabilityId;
  offer: Offer;
  key?: string;
  /** The vendor's free tier. */
  free: boolean;
  /** Another candidate is waiting behind this one. */
  hasBackup?: boolean;
}

export const findProvider = (id: string): Provider | undefined => PROVIDERS.find((provider) => provider.id === id);

async function notOneOf(known: string[], name: string, source: string): Promise<ScoutlineError> {
  const { didYouMean } = await import("../core/suggest.js");
  return invalid(`${source} must be one of ${known.join(", ")}; got ${quote(name)}`, didYouMean(name, known));
}

/** The provider that a user named. `source` says where: "--provider". */
export async function providerNamed(name: string, source: string): Promise<Provider> {
  const provider = findProvider(name.trim().toLowerCase());
  if (provider) return provider;
  throw await notOneOf(
    PROVIDERS.map(({ id }) => id),
    name,
    source,
  );
}

export async function capabilityNamed(name: string, source: string): Promise<CapabilityId> {
  if (Object.hasOwn(CAPABILITIES, name)) return name as CapabilityId;
  throw await notOneOf(Object.keys(CAPABILITIES), name, source);
}

/** Works in this process, so nothing that it reads leaves the machine. */
export const isLocal = (provider: Provider): boolean => Object.keys(provider.services).length === 0;

export function keyOf({ env }: Context, config: Config, { id, auth }: Provider): string | undefined {
  if (!auth) return undefined;
  const { ownServer } = auth;
  const first = ownServer && variable(env, ownServer.base)?.includes(ownServer.path) ? ownServer.env : [];
  return variable(env, ...first, ...auth.env) ?? (unpadded(config.providers?.[id]?.apiKey) || undefined);
}

/** Has a key, or the address of a self-hosted server. */
export const isSetUp = (ctx: Context, config: Config, provider: Provider): boolean =>
  Boolean(keyOf(ctx, config, provider) ?? findVariable(ctx.env, provider.setUpBy));

const hasSetUpAny = (ctx: Context, config: Config): boolean =>
  PROVIDERS.some((provider) => !provider.open && isSetUp(ctx, config, provider));

function keylessSetting({ env }: Context, config: Config): boolean | "auto" {
  const typed = variable(env, "SCOUTLINE_KEYLESS");
  if (typed === undefined) return config.keyless ?? "auto";
  if (/^auto$/i.test(typed)) return "auto";
  if (/^(true|false|1|0|on|off|yes|no)$/i.test(typed)) return switchVariable(env, "SCOUTLINE_KEYLESS") === true;
  throw invalid(`SCOUTLINE_KEYLESS must be auto, true or false; got ${quote(typed)}`);
}

/** How `provider` could serve `capability`, if at all. `named`: the user asked for this very provider. */
export function candidateFor(
  ctx: Context,
  config: Config,
  provider: Provider,
  capability: CapabilityId,
  named = false,
): Candidate | undefined {
  const offer = provider.capabilities[capability];
  if (!offer) return undefined;
  const candidate = { provider, capability, offer, key: keyOf(ctx, config, provider), free: false };
  if (provider.open || isSetUp(ctx, config, provider)) return candidate;
  if (!offer.free) return undefined;
  const keyless = keylessSetting(ctx, config);
  return (keyless === "auto" ? named || !hasSetUpAny(ctx, config) : keyless) ? { ...candidate, free: true } : undefined;
}

/** Every eligible candidate, in registry order, with the free tiers last. */
export async function eligible(ctx: Context, capability: CapabilityId): Promise<Candidate[]> {
  const config = await configOf(ctx);
  return PROVIDERS.flatMap((provider) => candidateFor(ctx, config, provider, capability) ?? []).sort(
    (a, b) => Number(a.free) - Number(b.free),
  );
}

/** Every configured key, in use or not, longest first. */
export const secretsOf = perCall(async (ctx): Promise<string[]> => {
  const config = await configOf(ctx).catch(() => undefined);
  const stored = Object.values(config?.providers ?? {}).map(({ apiKey }) => apiKey);
  const names = PROVIDERS.flatMap(({ auth }) => [...(auth?.env ?? []), ...(auth?.ownServer?.env ?? [])]);
  return [...new Set([...stored, ...names.map((name) => ctx.env[name])].map(unpadded))]
    .filter((key) => key.length >= SHORTEST_KEY)
    .sort((a, b) => b.length - a.length);
});
