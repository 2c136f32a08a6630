import { invalid } from "./errors.js";
import { quote } from "./text.js";

export const parseUrl = (text: string, base?: string | URL): URL | undefined =>
  URL.canParse(text, base?.toString()) ? new URL(text, base) : undefined;

export const isWebUrl = (url: URL | undefined): url is URL => url?.protocol === "https:" || url?.protocol === "http:";

/** A user's http(s) address, or an error that shows the fix. */
export function webUrl(text: string): URL {
  const typed = text.trim();
  const url = /^https?:\/\//i.test(typed) ? parseUrl(typed) : undefined;
  if (url) return url;
  const bare = typed.replace(/^(https?[:/]+|\/\/)/i, "");
  const scheme = /^(localhost|[\d.]+|\[.*\])([:/]|$)/i.test(bare) ? "http" : "https";
  const fixable = /^[^\s/:]+(:\d+)?([/?#]|$)|^\[/.test(bare) && parseUrl(`${scheme}://${bare}`);
  throw invalid(
    `${quote(text)} is not a valid http:// or https:// URL${fixable ? `; try ${scheme}://${bare}` : ""}`,
    "Give the whole address, starting with http:// or https://.",
  );
}

/** The host name that a `--domain` value stands for, in the ASCII form that providers take. */
export function hostName(text: string): string {
  const typed = text.trim();
  const url = parseUrl(/^https?:\/\//i.test(typed) ? typed : `https://${typed}`);
  if (url && url.href === `${url.protocol}//${url.hostname}/` && /^[\w.-]+$/.test(url.hostname)) return url.hostname;
  throw invalid(`${quote(text)} is not a host name`, "Give one host with no path, such as docs.python.org.");
}

/** Whether `url` is on `domain` or one of its subdomains. */
export function isOnDomain(url: string, domain: string): boolean {
  const host = parseUrl(url)?.hostname;
  return host === domain || Boolean(host?.endsWith(`.${domain}`));
}
