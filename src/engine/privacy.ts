// Private URLs stay home: no hosted provider hears of them, and no cache keeps their pages.
import { type Context, getOrCreate, perCall } from "../core/context.js";
import { invalid, type ScoutlineError } from "../core/errors.js";
import { carriesSecret, isPrivateHost } from "../core/private-url.js";

const lookupsOf = perCall(() => new Map<string, Promise<boolean>>());

/** By its spelling alone, with no lookup. */
export const looksPrivate = async (url: URL): Promise<boolean> => carriesSecret(url) || isPrivateHost(url.hostname);

export async function isPrivate(ctx: Context, url: URL): Promise<boolean> {
  if (await looksPrivate(url)) return true;
  const { leadsToPrivate } = await import("../transport/dns.js");
  return getOrCreate(lookupsOf(ctx), url.hostname, () => leadsToPrivate(ctx, url.hostname));
}

export const staysHome = (url: URL, label: string): ScoutlineError =>
  invalid(
    `This URL on ${url.hostname} is private or carries a secret, so it is not sent to ${label}`,
    "Leave the provider out, or choose `local`, and it is read from this machine.",
  );
