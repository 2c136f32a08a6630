// Which provider each operation tries first.

import type { CapabilityId } from "../../../generated/ids.js";
import { CAPABILITIES } from "../../../generated/registry.js";
import { type Context, getOrCreate } from "../../core/context.js";
import type { Provider } from "../../core/contract.js";
import { sortedJson } from "../../core/json.js";
import { operandField } from "../../core/names.js";
import { quote } from "../../core/text.js";
import { parseUrl } from "../../core/url.js";
import { refusedOption } from "../../engine/options.js";
import { looksPrivate } from "../../engine/privacy.js";
import { nobodySetUp, pinnedProvider } from "../../engine/select.js";
import { type Candidate, eligible, isLocal } from "../../engine/setup.js";
import type { Prepared } from "../../operations/invoke.js";
import { type Planned, refusal } from "./manifest.js";

export interface Assigned extends Planned {
  /** The provider was chosen here, not named by the user. */
  byRotation?: boolean;
  /** The provider of the first operation with the same request, whose answer serves this one too. */
  sharedAt?: Provider;
}

/** The providers that the user set up; failing those, one that needs no key; for a search, the free tiers. */
function rotationOf(candidates: Candidate[], capability: CapabilityId): Candidate[] {
  const keyed = candidates.filter(({ provider, free }) => !provider.open && !free);
  if (keyed.length > 0) return keyed;
  return capability === "search" ? candidates : candidates.slice(0, 1);
}

/** Equal for operations that one answer can serve, such as two slices of a page. */
function requestOf({ name, entry, input }: Prepared, capability: CapabilityId): string {
  const { options = [], applies = [] } = CAPABILITIES[capability];
  const operands = entry.operands.map(operandField);
  const fields = [...operands, ...options.filter((option) => !applies.includes(option))];
  return sortedJson([name, ...fields.map((field) => input[field])]);
}

export async function assign(operations: Planned[], ctx: Context): Promise<Assigned[]> {
  const pin = ctx.provider === undefined ? undefined : await pinnedProvider(ctx);
  const lines = new Map<CapabilityId, { candidates: Promise<Candidate[]>; turn: number }>();
  const chosen = new Map<string, Provider | undefined>();
  const assigned: Assigned[] = [];
  for (const operation of operations) {
    const { name, prepared, provider = pin } = operation;
    const { capability } = prepared.entry;
    if (provider || !capability) {
      assigned.push({ ...operation, provider });
      continue;
    }
    const line = getOrCreate(lines, capability, () => ({ candidates: eligible(ctx, capability), turn: 0 }));
    const all = await line.candidates;
    if (all.length === 0) throw refusal(nobodySetUp(capability), `Operation ${quote(name)}: `);
    const url = parseUrl(String(prepared.input.url));
    const local = url && (await looksPrivate(url)) && all.find(({ provider }) => isLocal(provider));
    const next = (): Provider | undefined => {
      if (local) return local.provider;
      const fit = all.filter((candidate) => !refusedOption(candidate, prepared.input));
      const rotation = rotationOf(fit.length > 0 ? fit : all, capability);
      return rotation[line.turn++ % rotation.length]?.provider;
    };
    const own = next();
    const sharedAt = getOrCreate(chosen, requestOf(prepared, capability), () => own);
    assigned.push({ ...operation, provider: own, sharedAt, byRotation: true });
  }
  return assigned;
}
