// Findings of `conformance:outside` that are no fault of ours: by provider, each reason with the findings that it covers.
import type { ProviderId } from "../generated/ids.js";

export const EXPLAINED: Partial<Record<ProviderId, Record<string, string[]>>> = {};
