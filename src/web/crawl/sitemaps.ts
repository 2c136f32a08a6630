import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { Parser } from "htmlparser2";
import { failure, systemCode } from "../../core/errors.js";
import { LIMITS, nameLimit } from "../../core/limits.js";
import type { Call } from "../../core/tasks.js";
import { parseUrl } from "../../core/url.js";
import { decodeBody } from "../decode.js";
import { asMiss, type Site } from "./site.js";

const MAX_SITEMAPS = 100;

interface Sitemap {
  pages: string[];
  sitemaps: string[];
}

/** Goes by the bytes, since names and headers often say gzip when it is not, and the reverse. */
async function unpacked(body: Buffer): Promise<Buffer> {
  if (body[0] !== 0x1f || body[1] !== 0x8b) return body;
  return promisify(gunzip)(body, { maxOutputLength: LIMITS.document.bytes }).catch((error: unknown) => {
    const tooLarge = systemCode(error) === "ERR_BUFFER_TOO_LARGE";
    throw failure("target", tooLarge ? `It is larger than ${nameLimit(LIMITS.document)}` : "It is not valid gzip data");
  });
}

/** XML, or one URL a line. */
function parseSitemap(text: string): Sitemap {
  if (!text.trimStart().startsWith("<")) return { pages: text.match(/^https?:\/\/\S+/gim) ?? [], sitemaps: [] };
  const found: Sitemap = { pages: [], sitemaps: [] };
  // Only a `loc` right inside an entry counts: images and videos have their own.
  const ENTRY_DEPTH = 2;
  let [depth, entry, location] = [0, "", ""];
  const bare = (name: string): string => name.slice(name.indexOf(":") + 1);
  const handler: ConstructorParameters<typeof Parser>[0] = {
    onopentagname(name) {
      if (++depth === ENTRY_DEPTH) entry = bare(name);
      location = "";
    },
    ontext(piece) {
      location += piece;
    },
    onclosetag(name) {
      if (--depth !== ENTRY_DEPTH || bare(name) !== "loc") return;
      (entry === "sitemap" ? found.sitemaps : found.pages).push(location.trim());
    },
  };
  new Parser(handler, { xmlMode: true }).end(text);
  return found;
}

async function fetchSitemap(site: Site, url: URL): Promise<Sitemap | undefined> {
  const { status, body } = await site.download(url);
  return status === 200 ? parseSitemap(await decodeBody(await unpacked(body), "", false)) : undefined;
}

/** The page URLs of each of the site's sitemaps. The next one is fetched only when it is asked for. */
export async function* sitemapPages(site: Site, { notice }: Call): AsyncGenerator<string[]> {
  const queue = new Set<string>();
  const enqueue = (url: URL | undefined): unknown => url && site.owns(url) && queue.add(url.href);
  (await site.sitemaps()).forEach(enqueue);
  let fetched = 0;
  for (const href of queue) {
    if (++fetched > MAX_SITEMAPS) return notice(`⚠ Only the first ${MAX_SITEMAPS} of the site's sitemaps were read`);
    const sitemap = await fetchSitemap(site, new URL(href)).catch((error: unknown) =>
      notice(`⚠ The sitemap ${href} was skipped. ${asMiss(error).message}`),
    );
    if (!sitemap) continue;
    for (const child of sitemap.sitemaps) enqueue(parseUrl(child, href));
    yield sitemap.pages;
  }
}
