import type { Adapter, Api } from "../../generated/providers/searxng.js";
import { failure, hasFault } from "../core/errors.js";
import { refusedWith } from "../core/key-check.js";
import { periodName } from "../core/recency.js";
import type { RawHit } from "../core/tasks.js";
import { isOnDomain } from "../core/url.js";

const LANGUAGE = { us: "en-US", cn: "zh-CN" } as const;
const USUAL_COUNT = 10;
const MOST_PAGES = 10;

/** SearXNG obeys words such as `!images`, `:fr` and `<3`, but passes them on when they are quoted. */
const asText = (query: string): string => query.replace(/(?<![^\s\p{Cc}])(?:[!:]|<\p{N})[^\s\p{Cc}]*/gu, '"$&"');

/** The limiter redirects a client that it suspects to the front page, which then arrives in place of the results. */
async function ask(api: Api, request: Parameters<Api["search"]>[0]): ReturnType<Api["search"]> {
  let type: string | undefined;
  try {
    return await api.search(request, {
      onHeaders: (headers) => (type = headers.location ? "" : headers["content-type"]),
    });
  } catch (error) {
    if (!hasFault(error, "malformed") || !type?.startsWith("text/html")) throw error;
    throw error.with({
      message: "SearXNG answered with an HTML page, as it does when its limiter sends a client to the front page",
      help: "List this machine under botdetection.ip_lists.pass_ip in the server's limiter.toml. If the limiter is off, a sign-in page may be answering.",
    });
  }
}

export default {
  async search({ query, count = USUAL_COUNT, domain, recency, location, topic, type }, api, call) {
    const request = {
      q: domain ? `${asText(query)} site:${domain}` : asText(query),
      format: "json",
      categories: type ? "videos" : topic === "news" ? topic : undefined,
      language: location && LANGUAGE[location],
      time_range: periodName(recency),
    } as const;
    // Each page asks every engine again, so only a larger count is worth more than one.
    const lastPage = count > USUAL_COUNT ? MOST_PAGES : 1;
    const hits = new Map<string, RawHit>();
    for (let pageno = 1; pageno <= lastPage && hits.size < count; pageno++) {
      const page = await ask(api, { ...request, pageno }).catch((error) => {
        if (pageno === 1 || !hasFault(error, "rate", "server", "malformed", "network", "timeout")) throw error;
        call.notice(`${error.message}; the results end before page ${pageno}.`);
      });
      if (!page) break;
      if (pageno === 1 && page.results.length === 0 && page.unresponsive_engines?.length) {
        throw failure("server", "SearXNG has no results, and some of its engines did not answer", {
          statusCode: 502,
          help: "An engine that meets a CAPTCHA is suspended for a while. Try later, or enable more engines.",
        });
      }
      if (pageno === 1 && page.results.length > 0 && !page.results.some(({ url }) => url))
        throw failure("malformed", "SearXNG sent a malformed reply: none of its results has a URL");
      const before = hits.size;
      for (const { url, title, content, publishedDate } of page.results) {
        // Some engines ignore `site:`.
        if (!hits.has(url) && (!domain || isOnDomain(url, domain)))
          hits.set(url, { url, title, summary: content, date: publishedDate });
      }
      if (hits.size === before) break;
    }
    return [...hits.values()].slice(0, count);
  },

  // With no query, 400 shows that JSON is on without asking any engine.
  check: (_, api) => refusedWith(400, ask(api, { format: "json" })),
} satisfies Adapter;
