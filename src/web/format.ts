// What a reply is. Servers mislabel files, so the bytes count for more than the stated type.

export type Format = "html" | "markdown" | "text" | "pdf" | "binary";

const HEAD_BYTES = 1024;
const UNSTATED = /^(|(application|binary)\/(octet-stream|unknown|pdf)|unknown\/unknown|\*\/\*)$/;
const HTML_START = /^(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?<(!doctype html|!--|html|head|body|title|meta|h1|div|p)[\s>]/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: no text holds these
const CONTROLS = /[\0-\x06\x10-\x19]/g;

const headOf = (body: Buffer): string => body.toString("latin1", 0, HEAD_BYTES);

/** A PDF may have some bytes before its header, but a page that only mentions one has no object after it. */
export const isPdf = (start: Buffer): boolean =>
  /^\s*%PDF-\d|^[^<#`]*%PDF-\d\.\d\s+(%|\d+ \d+ obj)/.test(headOf(start));

export function formatOf(body: Buffer, contentType: string, { pathname }: URL): Format {
  if (isPdf(body)) return "pdf";
  const head = headOf(body);
  const type = (/^[^;,]*/.exec(contentType)?.[0] ?? "").trim().toLowerCase();
  const isWide = /^(\xff\xfe|\xfe\xff)/.test(head) || /utf-16/i.test(contentType);
  const isText = /^text\/|[/+](json|xml)$/.test(type);
  // A stray control character does not spoil a page that says it is text.
  const controls = isWide ? 0 : (head.match(CONTROLS)?.length ?? 0);
  if (controls > (isText ? head.length / 50 : 0) || (!isText && /^(image|audio|font)\//.test(type))) return "binary";
  if (type === "text/html" || type === "application/xhtml+xml")
    return /^\s*(\{\s*"|\[\s*[{"\d])[^<]*$/.test(head) ? "text" : "html";
  if (/^text\/(x-)?markdown$/.test(type)) return "markdown";
  if (UNSTATED.test(type) && HTML_START.test(head)) return "html";
  const isNamedMarkdown = /\.(md|mdx|markdown)$|\/llms(-full)?\.txt$/i.test(pathname);
  return isNamedMarkdown && (type === "text/plain" || UNSTATED.test(type)) ? "markdown" : "text";
}
