// Lists a site's addresses from its links, its llms.txt and its sitemaps, fetching as few pages as it can.
import { hasFault, pageFailed, type ScoutlineError } from "../../core/errors.js";
import type { Call, MapRequest } from "../../core/tasks.js";
import type { Web } from "../../transport/web.js";
import type { WebDocument } from "../document.js";
import { Frontier, pageKey, type Stop } from "./frontier.js";
import { asMiss, Site } from "./site.js";
import { sitemapPages } from "./sitemaps.js";
import { walk } from "./walk.js";

/** Keeps up to `limit` addresses, and prefers those below the start URL. */
class Listing {
  private readonly near = new Map<string, string>();
  private readonly far = new Map<string, string>();

  constructor(
    private readonly site: Site,
    private readonly limit: number,
  ) {}

  get isFull(): boolean {
    return this.near.size >= this.limit;
  }

  get urls(): string[] {
    return [...this.near.values(), ...this.far.values()].slice(0, this.limit);
  }

  add(url: URL): void {
    const group = this.site.isBelowHome(url) ? this.near : this.far;
    if (group.size < this.limit && !group.has(pageKey(url))) group.set(pageKey(url), url.href);
  }
}

async function read({ status }: WebDocument): Promise<true> {
  if (status >= 300) throw pageFailed(`the site answered HTTP ${status}`, status);
  return true;
}

async function* listedPages(site: Site, call: Call): AsyncGenerator<string[]> {
  const url = new URL("/llms.txt", site.home);
  const file = (await site.allows(url)) && (await site.open(url).catch((error: unknown) => void asMiss(error)));
  // A site that answers every path with its home page has no llms.txt.
  if (file && !/html/i.test(file.headers["content-type"] ?? "")) yield file.links();
  yield* sitemapPages(site, call);
}

export async function mapSite(web: Web, request: MapRequest, call: Call): Promise<string[]> {
  const { limit, depth = 1 } = request;
  const site = new Site(web, request.url);
  const frontier = new Frontier(site, request);
  const listing = new Listing(site, limit);
  const show = (done: number): void =>
    call.progress({ state: `mapping ${site.home.host}`, done: Math.min(done, limit) });
  let homeError: ScoutlineError | undefined;
  let [visited, dropped] = [0, 0];
  const room = (): number => Math.max(0, limit + 1 + dropped - frontier.stops.length);
  const needs = (stop: Stop): boolean => stop.depth < depth;

  show(0);
  for await (const { stop, url, value, error } of walk(site, frontier, { depth, room, needs, read })) {
    if (stop.depth === 0) homeError = error;
    if (value && frontier.passesFilters(url.href)) listing.add(url);
    else dropped++;
    visited++;
    show(frontier.stops.length);
  }
  if (homeError && !hasFault(homeError, "target")) throw homeError;
  for (const { url } of frontier.stops.slice(visited)) listing.add(url);

  const lists = listing.isFull ? [] : listedPages(site, call);
  for await (const links of lists) {
    for (const link of links) {
      const url = await frontier.admits(link);
      if (url) listing.add(url);
      if (listing.isFull) return listing.urls;
    }
    show(listing.urls.length);
  }
  if (homeError && listing.urls.length === 0) throw homeError;
  return listing.urls;
}
