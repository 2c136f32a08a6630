// What `crawl` and `map` have in common.
import type { Operations } from "../../../generated/types.js";
import type { Context } from "../../core/context.js";
import { type PathFilters, parsePatterns, pathFilter } from "../../core/path-filter.js";
import type { MapRequest } from "../../core/tasks.js";
import { webUrl } from "../../core/url.js";
import { urlIdentity } from "../../core/url-identity.js";

export function siteRequest(input: Operations["map"]["filled"], ctx: Context): MapRequest {
  const { depth, breadth, limit, instructions } = input;
  return {
    url: webUrl(input.url).href,
    depth,
    breadth,
    limit,
    selectPaths: parsePatterns(input.selectPaths, ctx.spell("selectPaths")),
    excludePaths: parsePatterns(input.excludePaths, ctx.spell("excludePaths")),
    instructions,
  };
}

/** Passes each URL that the filters allow, the first time that it is seen. Providers are lax about both. */
export function wantedOnce(filters: PathFilters): (url: string) => boolean {
  const allows = pathFilter(filters);
  const seen = new Set<string>();
  return (url) => allows(url) && seen.size < seen.add(urlIdentity(url)).size;
}
