import { getOrCreate } from "../core/context.js";
import { isRecord } from "../core/json.js";
import { providerNamed } from "../engine/setup.js";
import { dayOf } from "../store/ledger.js";
import { type Counters, NO_USAGE, readLedger } from "../store/ledger-fold.js";
import type { Operation } from "./invoke.js";

const UNIT_NOTE = "These are call attempts, not the credits or money that a provider charges.";

/** The entries of one level of the ledger, less any that a hand edit has spoiled. */
const entriesOf = <T>(level: Record<string, T>): [string, T][] =>
  Object.entries(level).filter(([, value]) => isRecord(value));

const sorted = <T>(map: Map<string, T>): [string, T][] => [...map].sort(([a], [b]) => (a < b ? -1 : 1));

function sum(all: Counters[]): Counters {
  const total = { ...NO_USAGE };
  for (const name of Object.keys(total) as (keyof Counters)[]) {
    for (const counters of all) total[name] += Number(counters[name]) || 0;
  }
  return total;
}

export const run: Operation<"usage"> = async ({ days }, ctx) => {
  const only = ctx.provider === undefined ? undefined : (await providerNamed(ctx.provider, ctx.spell("provider"))).id;
  const now = ctx.now();
  const [first, last] = [dayOf(now - (days - 1) * 86_400_000), dayOf(now)];
  const found = new Map<string, Map<string, Counters[]>>();
  for (const [day, providers] of entriesOf((await readLedger(ctx)).days)) {
    if (day < first || day > last) continue;
    for (const [provider, capabilities] of entriesOf(providers).filter(([id]) => !only || id === only)) {
      const byCapability = getOrCreate(found, provider, () => new Map<string, Counters[]>());
      for (const [capability, counters] of entriesOf(capabilities))
        getOrCreate(byCapability, capability, () => []).push(counters);
    }
  }
  const providers = sorted(found).map(([provider, byCapability]) => ({
    provider,
    totals: sum([...byCapability.values()].flat()),
    capabilities: sorted(byCapability).map(([capabilityId, all]) => ({ capabilityId, counters: sum(all) })),
  }));
  return { schemaVersion: 1, windowDays: days, generatedAt: now, unitNote: UNIT_NOTE, providers };
};
