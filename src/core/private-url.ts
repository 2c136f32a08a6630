const PRIVATE_SUFFIX = /\.(localhost|local|internal|intranet|lan|corp|home\.arpa)$/;
const SECRET_PARAMETER =
  /^(sig|jwt|key|auth|pass|pwd|hmac|sas)$|(signature|token|secret|password|passwd|credential|apikey|accesskey(id)?|authkey|sessionid)$/;
// Paging cursors end in "token" too, but open nothing.
const PAGING_PARAMETER = /(page|next|continuation|pagination)token$/;

// 198.18.0.0/15 is left out on purpose: desktop proxies map public names into it.
const PRIVATE_RANGES = new Set([
  ...["unspecified", "loopback", "private", "linkLocal", "carrierGradeNat", "uniqueLocal", "deprecatedSiteLocal"],
  ...["broadcast", "multicast"],
]);

/** The address that a URL's host spells, if it is one. The URL parser has already settled octal, hex and short forms. */
export const addressIn = (hostname: string): string | undefined =>
  hostname.startsWith("[") ? hostname.slice(1, -1) : /^[\d.]+$/.test(hostname) ? hostname : undefined;

export async function isPrivateAddress(address: string): Promise<boolean> {
  const { default: ipaddr } = await import("ipaddr.js");
  const parsed = ipaddr.process(address);
  const bytes = parsed.toByteArray();
  const range = parsed.range();
  // Translation prefixes carry an IPv4 address, and it is that address which is reached.
  if (range === "6to4") return isPrivateAddress(bytes.slice(2, 6).join("."));
  const carriesIpv4 =
    range === "rfc6052" || range === "rfc6145" || (bytes.length === 16 && !bytes.slice(0, 12).some(Boolean));
  return carriesIpv4 ? isPrivateAddress(bytes.slice(12).join(".")) : PRIVATE_RANGES.has(range);
}

/** Whether a host is private by its spelling alone. */
export async function isPrivateHost(hostname: string): Promise<boolean> {
  const address = addressIn(hostname);
  if (address) return isPrivateAddress(address);
  const name = hostname.replace(/\.$/, "");
  return !name.includes(".") || PRIVATE_SUFFIX.test(name);
}

/** Whether a URL holds credentials, a signature or a token. */
export function carriesSecret(url: URL): boolean {
  if (url.username || url.password) return true;
  const pairs = `${url.search.slice(1)}&${url.hash.slice(1).replace("?", "&")}`;
  return [...new URLSearchParams(pairs)].some(([name, value]) => {
    const plain = name.toLowerCase().replace(/[^a-z]/g, "");
    return value !== "" && SECRET_PARAMETER.test(plain) && !PAGING_PARAMETER.test(plain);
  });
}
