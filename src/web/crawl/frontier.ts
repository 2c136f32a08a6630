// The addresses that a walk has accepted, each once, in the order in which they were found.
import { pathFilter } from "../../core/path-filter.js";
import type { MapRequest } from "../../core/tasks.js";
import { isWebUrl, parseUrl } from "../../core/url.js";
import { urlIdentity } from "../../core/url-identity.js";
import type { Site } from "./site.js";

const NOT_A_PAGE =
  /\.(avif|bmp|gif|ico|jpe?g|png|svg|tiff?|webp|css|woff2?|ttf|otf|mp[34]|m4[av]|mov|ogg|wav|webm|7z|bz2|deb|dmg|exe|gz|iso|msi|pkg|rar|rpm|tar|tgz|whl|xz|zip)$/i;

export interface Stop {
  url: URL;
  depth: number;
  /** How many stops there were once its parent's links were in. */
  known: number;
}

/** The same for a page under each of the site's hosts and schemes. */
export const pageKey = (url: URL): string => urlIdentity(`http://site${url.pathname}${url.search}`);

export class Frontier {
  readonly stops: Stop[] = [];
  readonly passesFilters: (url: string) => boolean;
  private readonly places = new Map<string, number>();

  constructor(
    private readonly site: Site,
    private readonly request: MapRequest,
  ) {
    this.passesFilters = pathFilter(request);
    this.add(site.home, 0, 1);
  }

  private add(url: URL, depth: number, known: number): void {
    this.places.set(pageKey(url), this.stops.push({ url, depth, known }) - 1);
  }

  /** Notes that a stop turned out to be at another address, so that links to that one are not followed. */
  alias(url: URL): void {
    if (!this.places.has(pageKey(url))) this.places.set(pageKey(url), 0);
  }

  /** Whether a stop's redirect leads to another stop. It goes by what was known early, so that timing plays no part. */
  leadsToAnother({ url, known }: Stop, to: URL): boolean {
    return pageKey(to) !== pageKey(url) && (this.places.get(pageKey(to)) ?? known) < known;
  }

  /** The URL of a link that is new and wanted. */
  async admits(link: string): Promise<URL | undefined> {
    const url = parseUrl(link);
    if (!isWebUrl(url) || !this.site.owns(url) || NOT_A_PAGE.test(url.pathname)) return undefined;
    if (this.places.has(pageKey(url)) || !this.passesFilters(link)) return undefined;
    url.username = url.password = url.hash = "";
    return (await this.site.allows(url)) ? url : undefined;
  }

  /** Takes a page's new links, up to the breadth. Those below the start URL come before the rest of the site. */
  async expand({ depth }: Stop, links: string[]): Promise<void> {
    const { breadth = Infinity } = this.request;
    const [near, far] = [new Map<string, URL>(), new Map<string, URL>()];
    for (const link of links) {
      if (near.size >= breadth) break;
      const url = await this.admits(link);
      const group = url && this.site.isBelowHome(url) ? near : far;
      if (url && !group.has(pageKey(url))) group.set(pageKey(url), url);
    }
    const chosen = [...near.values(), ...far.values()].slice(0, breadth);
    const known = this.stops.length + chosen.length;
    for (const url of chosen) this.add(url, depth + 1, known);
  }
}
