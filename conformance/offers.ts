// The registry leaves out a gated offer until it is attested, yet the suite has to run it to get there.
import { providers as descriptors } from "../specs/capabilities.js";
import type { Provider } from "../src/core/contract.js";

/** All that a provider implements, gated or not. */
export const offersOf = ({ id, capabilities }: Provider): Provider["capabilities"] => ({
  ...descriptors.find((descriptor) => descriptor.id === id)?.capabilities,
  ...capabilities,
});

/** Lends this process's registry the gated offers while `work` runs. Nothing in the package can do this. */
export async function withGatedOffers<T>(provider: Provider, work: () => Promise<T>): Promise<T> {
  const { capabilities } = provider;
  provider.capabilities = offersOf(provider);
  try {
    return await work();
  } finally {
    provider.capabilities = capabilities;
  }
}
