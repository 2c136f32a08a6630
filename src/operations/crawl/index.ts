import { runJob } from "../../engine/jobs/run.js";
import type { Operation } from "../invoke.js";
import { presentCrawl } from "./present.js";
import { siteRequest } from "./site.js";

export const run: Operation<"crawl"> = ({ url, maxChars, detach, dryRun, noCache, ...options }, ctx) => {
  const { format, contentSize, timeout } = options;
  const typed = { url, ...options };
  const request = { ...siteRequest(typed, ctx), format, contentSize, timeout };
  const { limit, selectPaths, excludePaths } = request;
  const view = { url, limit, selectPaths, excludePaths, format, maxChars };
  const rerun = { ...typed, timeout: undefined, maxChars, noCache };
  return runJob(
    ctx,
    { kind: "crawl", request, typed, rerun, view, url: request.url, timeout, detach, dryRun, noCache },
    (crawl) => presentCrawl(crawl, view, ctx),
  );
};
