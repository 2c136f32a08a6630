// Follows links breadth first. Several pages load at once, but they are taken in order, so the result is repeatable.
import type { ScoutlineError } from "../../core/errors.js";
import type { WebDocument } from "../document.js";
import { type Frontier, pageKey, type Stop } from "./frontier.js";
import { asMiss, type Site } from "./site.js";

const CONCURRENCY = 4;
/** How far loading may run ahead of one slow page. */
const LOOK_AHEAD = 64;

export interface Walk<T> {
  /** Links are followed this far. */
  depth: number;
  /** The most pages that are still of use, or 0 to stop. */
  room(): number;
  /** Whether a stop has to be fetched at all. */
  needs(stop: Stop): boolean;
  read(document: WebDocument): Promise<T>;
}

/** Neither `value` nor `error`: it only redirects off the site or to another stop. */
export interface Visit<T> {
  stop: Stop;
  /** After redirects. */
  url: URL;
  value?: T;
  error?: ScoutlineError;
}

type Loaded<T> = Visit<T> & { links?: string[] };

async function load<T>(site: Site, frontier: Frontier, stop: Stop, plan: Walk<T>): Promise<Loaded<T>> {
  const loaded: Loaded<T> = { stop, url: stop.url };
  const isWanted = (to: URL): boolean => frontier.passesFilters(to.href) && !frontier.leadsToAnother(stop, to);
  try {
    const document = await (stop.depth === 0 ? site.openHome() : site.open(stop.url, isWanted));
    if (!document) return loaded;
    loaded.url = new URL(document.url.href.replace(/#.*/s, ""));
    if (stop.depth < plan.depth) loaded.links = document.links();
    loaded.value = await plan.read(document);
  } catch (error) {
    loaded.error = asMiss(error);
  }
  return loaded;
}

export async function* walk<T>(site: Site, frontier: Frontier, plan: Walk<T>): AsyncGenerator<Visit<T>> {
  const ahead: Promise<Loaded<T>>[] = [];
  const taken = new Set<string>();
  let [next, loading, ended] = [0, 0, false];
  const fill = (): void => {
    while (
      !ended &&
      !site.throttle.ranOut &&
      loading < CONCURRENCY &&
      ahead.length < Math.min(LOOK_AHEAD, plan.room())
    ) {
      const stop = frontier.stops[next];
      if (!stop || !plan.needs(stop)) return;
      next++;
      loading++;
      const loaded = load(site, frontier, stop, plan);
      ahead.push(loaded);
      const onLoaded = (): void => {
        loading--;
        fill();
      };
      // Its rejection is seen when its turn comes.
      loaded.then(onLoaded, () => {});
    }
  };
  try {
    for (fill(); ahead[0] && plan.room() > 0; fill()) {
      const { links = [], ...visit } = await ahead[0];
      const isRepeat = taken.has(pageKey(visit.url));
      if (visit.value !== undefined) taken.add(pageKey(visit.url));
      frontier.alias(visit.url);
      if (!isRepeat) await frontier.expand(visit.stop, links);
      yield isRepeat ? { stop: visit.stop, url: visit.url } : visit;
      ahead.shift();
    }
  } finally {
    ended = true;
  }
}
