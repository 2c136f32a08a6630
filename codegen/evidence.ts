// Raises an offer to `attested`, and lets a gated one into the registry, where a live run vouches for today's code.
import { ATTESTATIONS, bindingOf, isAttested } from "../conformance/attestation.js";
import type { CapabilityId } from "../generated/ids.js";
import type { Descriptor, Offer } from "../src/core/descriptor.js";

export interface ProviderModel extends Descriptor {
  id: string;
  /** Gated capabilities that no live run has attested. They are left out of `capabilities`. */
  pending?: string[];
}

export function withEvidenceFrom(folder: string, descriptor: Descriptor & { id: string }): ProviderModel {
  const capabilities: Descriptor["capabilities"] = {};
  const pending: string[] = [];
  for (const [capability, offer] of Object.entries(descriptor.capabilities) as [CapabilityId, Offer][]) {
    if (isAttested(folder, bindingOf(descriptor, capability, offer.gated))) {
      capabilities[capability] = { ...offer, evidence: "attested" };
    } else if (offer.gated) pending.push(capability);
    else capabilities[capability] = offer;
  }
  return { ...descriptor, capabilities, pending: pending.length > 0 ? pending : undefined };
}

export const withEvidence = (descriptor: Descriptor & { id: string }): ProviderModel =>
  withEvidenceFrom(ATTESTATIONS, descriptor);
