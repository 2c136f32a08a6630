const PRIVATE_SUFFIX = /\.(localhost|local|internal|intranet|lan|corp|home\.arpa)$/;
const SECRET_NAMES = "sig|sign|jwt|key|rlkey|auth|tempauth|authorization|pass|pwd|hmac|sas";
// Paging cursors end in "token" too, but open nothing.
const SECRET_ENDINGS =
  "signature|(?<!(?:page|next|continuation|pagination)[_-]?)token|secret|password|passwd|credentials?|sess(?:ion)?[_-]?id" +
  "|(?:api|access|auth|secret|private|subscription)[_-]?key(?:[_-]?id)?";

/** The name of a parameter that opens a door, up to its value. */
export const SECRET_PARAMETER = new RegExp(
  `[?&#;](?:_{0,2}(?:${SECRET_NAMES})|[\\w.[-]{0,40}?(?:${SECRET_ENDINGS}))[\\d_\\]]{0,3}=(?=[^&])`,
  "i",
);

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

/** Whether a URL holds credentials, a signature or a token, if only inside another URL that it passes on. */
export function carriesSecret({ username, password, href }: URL): boolean {
  const plain = href.replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return Boolean(username || password) || SECRET_PARAMETER.test(plain);
}
