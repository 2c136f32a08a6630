import { carriesSecret } from "../core/private-url.js";
import { parseUrl } from "../core/url.js";
import { announcedShortlist } from "../engine/route.js";
import { isCached, type Order, preferCached, supply } from "../engine/supply.js";
import { siteRequest, wantedOnce } from "./crawl/site.js";
import type { Operation } from "./invoke.js";

export const run: Operation<"map"> = async (input, caller) => {
  const request = siteRequest(input, caller);
  const order: Order<"map", string[]> = {
    capability: "map",
    task: "map",
    kind: "map-map-fetch",
    request,
    noCache: input.noCache,
    url: request.url,
    accept: (urls) => urls.filter((url) => parseUrl(url)),
    isEmpty: (urls) => urls.length === 0,
    sourceOf: (urls) => urls.find((url) => carriesSecret(new URL(url))) ?? urls[0] ?? request.url,
  };
  const ctx = await preferCached(caller, order);
  if (input.dryRun) {
    const [first] = (await announcedShortlist(ctx, order)).candidates;
    const cached = first !== undefined && isCached(ctx, first, order);
    return {
      schemaVersion: 1,
      dryRun: true,
      command: "map",
      provider: first?.provider.id ?? "",
      resumable: false,
      cached,
    };
  }
  const { value } = await supply(ctx, order);
  const urls = value.filter(wantedOnce(request)).slice(0, request.limit);
  return { schemaVersion: 1, baseUrl: input.url, urls, totalUrls: urls.length };
};
