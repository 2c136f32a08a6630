import type { Env } from "../core/context.js";
import type { Provider } from "../core/contract.js";
import type { Service } from "../core/descriptor.js";
import { findVariable } from "../core/env.js";
import { failure } from "../core/errors.js";
import { listOf, quote } from "../core/text.js";
import { isWebUrl, parseUrl } from "../core/url.js";

function checkedBase({ name, value }: { name: string; value: string }): string {
  const url = parseUrl(value);
  if (isWebUrl(url) && !url.search && !url.hash) return url.href.replace(/\/+$/, "");
  throw failure("setup", `${name} must be an http:// or https:// base URL; got ${quote(value)}`, { unsent: true });
}

function regionOrigin(env: Env, { regions }: Provider): string | undefined {
  const setting = findVariable(env, regions?.env);
  if (!setting || !regions) return undefined;
  const names = Object.keys(regions.urls);
  const region = names.find((name) => name.toLowerCase() === setting.value.toLowerCase());
  if (region) return regions.urls[region];
  throw failure("setup", `${setting.name} must be ${listOf(names)}; got ${quote(setting.value)}`, { unsent: true });
}

function baseUrlOf(env: Env, provider: Provider, { url, prefix = "", env: vendorNames }: Service): string {
  const ours = findVariable(env, [`SCOUTLINE_${provider.id.toUpperCase()}_BASE_URL`]);
  const vendors = findVariable(env, vendorNames);
  if (vendors && !ours) return checkedBase(vendors);
  const origin = ours ? checkedBase(ours) : (regionOrigin(env, provider) ?? url ?? "");
  return origin.endsWith(prefix) ? origin : origin + prefix;
}

/** Each service's base URL, after overrides and regions. */
export const baseUrlsOf = (env: Env, provider: Provider): Record<string, string> =>
  Object.fromEntries(
    Object.entries(provider.services).map(([name, service]) => [name, baseUrlOf(env, provider, service)]),
  );
