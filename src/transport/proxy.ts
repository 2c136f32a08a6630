import type { Env } from "../core/context.js";
import { findVariable, variable } from "../core/env.js";
import { misconfigured } from "../core/errors.js";
import { addressIn } from "../core/private-url.js";
import { isWebUrl, parseUrl } from "../core/url.js";

async function isExempt(url: URL, entry: string): Promise<boolean> {
  if (entry === "*") return true;
  const address = addressIn(url.hostname);
  if (entry.includes("/")) {
    const { default: ipaddr } = await import("ipaddr.js");
    if (!address || !ipaddr.isValidCIDR(entry)) return false;
    const [host, range] = [ipaddr.parse(address), ipaddr.parseCIDR(entry)];
    return host.kind() === range[0].kind() && host.match(range);
  }
  if (entry === address) return true;
  const [, name, port] = /^(?:\*?\.)?(.*?)(?::(\d+))?$/.exec(entry) ?? [];
  if (port && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  return url.hostname === name || url.hostname.endsWith(`.${name}`);
}

/** The proxy that the environment prescribes for `url`. */
export async function proxyFor(env: Env, url: URL): Promise<URL | undefined> {
  const name = `${url.protocol.slice(0, -1)}_proxy`;
  const setting = findVariable(env, [name, name.toUpperCase()]);
  if (!setting) return undefined;
  for (const entry of variable(env, "no_proxy", "NO_PROXY")
    ?.toLowerCase()
    .split(/[\s,]+/) ?? []) {
    if (entry && (await isExempt(url, entry))) return undefined;
  }
  const proxy = parseUrl(setting.value.includes("://") ? setting.value : `http://${setting.value}`);
  if (isWebUrl(proxy)) return proxy;
  throw misconfigured(
    `${setting.name} is not the URL of an HTTP proxy`,
    "Write it as http://[USER:PASSWORD@]HOST:PORT.",
  );
}
