import type { Descriptor } from "../src/core/descriptor.js";

export interface ProviderModel extends Descriptor {
  id: string;
  /** Gated capabilities that no live run has attested. They are left out of `capabilities`. */
  pending?: string[];
}

export function withEvidence(descriptor: Descriptor & { id: string }): ProviderModel {
  const offers = Object.entries(descriptor.capabilities);
  const pending = offers.filter(([, { gated }]) => gated).map(([capability]) => capability);
  const capabilities = Object.fromEntries(offers.filter(([capability]) => !pending.includes(capability)));
  return { ...descriptor, capabilities, pending: pending.length > 0 ? pending : undefined };
}
