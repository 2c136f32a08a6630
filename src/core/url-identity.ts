import { parseUrl } from "./url.js";

// The URL parser would also resolve dot segments and rewrite escapes, and identity keeps both as they are.
const PARTS = /^([a-z][a-z\d+.-]*):\/\/([^/?#]*@)?([^/?#]+)([^?#]*)(?:\?([^#]*))?/i;
const DEFAULT_PORT: Record<string, RegExp> = { http: /:(80)?$/, https: /:(443)?$/ };

function isTracking(pair: string): boolean {
  const [name = ""] = new URLSearchParams(pair).keys();
  return /^(utm_|fbclid$)/i.test(name);
}

/** The same text for every spelling of one page's address. For comparing only, never for fetching. */
export function urlIdentity(url: string): string {
  const parts = parseUrl(url) && PARTS.exec(url);
  if (!parts) return url;
  const [, typedScheme = "", user = "", typedHost = "", path = "", query = ""] = parts;
  const scheme = typedScheme.toLowerCase();
  const host = typedHost.toLowerCase().replace(DEFAULT_PORT[scheme] ?? /$/, "");
  const pairs = query.split("&").filter((pair) => pair && !isTracking(pair));
  return `${scheme}://${user}${host}${path.replace(/\/$/, "") || "/"}${pairs.length ? `?${pairs.join("&")}` : ""}`;
}
