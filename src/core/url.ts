import { invalid } from "./errors.js";
import { ellipsize, quote } from "./text.js";

// On Node 20, `URL.canParse` starts to refuse hosts such as bücher.example once it has been called often.
export const parseUrl = (text: string, base?: string | URL): URL | undefined =>
  URL.parse(text, base?.toString()) ?? undefined;

export const isWebUrl = (url: URL | undefined): url is URL => url?.protocol === "https:" || url?.protocol === "http:";

/** The address that was probably meant by one whose scheme is missing or mistyped, or that was pasted in brackets. */
export function mendedUrl(text: string): string | undefined {
  const bare = text
    .trim()
    .replace(/^[<"'“](.*)[>"'”]$/, "$1")
    .replace(/^(https?[:/]+|\/\/)/i, "");
  const scheme = /^(localhost|[\d.]+|\[.*\])([:/]|$)/i.test(bare) ? "http" : "https";
  const mended = `${scheme}://${bare}`;
  return /^[^\s/:]+(:\d+)?([/?#]|$)|^\[/.test(bare) && parseUrl(mended) ? mended.replaceAll(" ", "%20") : undefined;
}

/** A user's http(s) address, or an error that shows the fix. */
export function webUrl(text: string): URL {
  const typed = text.trim();
  const url = /^https?:\/\//i.test(typed) ? parseUrl(typed) : undefined;
  if (url) return url;
  const mended = mendedUrl(text);
  throw invalid(
    `${quote(text)} is not a valid http:// or https:// URL${mended ? `; try ${ellipsize(mended, 2048)}` : ""}`,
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
