import type { Instance } from "../core/context.js";
import { isPrivateAddress, isPrivateHost } from "../core/private-url.js";

const LOOKUP_DEADLINE_MS = 5000;

export async function addressesOf(ctx: Instance, hostname: string): Promise<string[]> {
  if (ctx.resolve) return ctx.resolve(hostname);
  const { promises } = await import("node:dns");
  return (await promises.lookup(hostname, { all: true })).map(({ address }) => address);
}

export const anyPrivate = async (addresses: string[]): Promise<boolean> =>
  (await Promise.all(addresses.map(isPrivateAddress))).includes(true);

/** Whether a host is private by name or by what it resolves to. A name that does not resolve is public. */
export async function leadsToPrivate(ctx: Instance, hostname: string): Promise<boolean> {
  if (await isPrivateHost(hostname)) return true;
  const addresses = await new Promise<string[]>((resolve) => {
    const timer = setTimeout(resolve, LOOKUP_DEADLINE_MS, []);
    addressesOf(ctx, hostname)
      .then(resolve, () => resolve([]))
      .finally(() => clearTimeout(timer));
  });
  return anyPrivate(addresses);
}
