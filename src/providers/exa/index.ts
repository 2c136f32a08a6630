import type { Adapter, Api } from "../../../generated/providers/exa.js";
import { countryCode } from "../../core/country.js";
import { failure, hasFault, pageFailed } from "../../core/errors.js";
import { refusedWith } from "../../core/key-check.js";
import { refuseLong } from "../../core/provider-limits.js";
import { periodStart } from "../../core/recency.js";
import type { RawHit, SearchRequest } from "../../core/tasks.js";
import { ellipsize } from "../../core/text.js";
import { research } from "./research.js";

const MAX_RESULTS = 100;
const MAX_LINKS = 1000;
const CATEGORY = { general: undefined, news: "news", finance: "financial report" } as const;
/** A page's own text may hold a rule, so only one that a result's heading follows divides results. */
const BETWEEN_RESULTS = /\n\n---\n\n(?=Title: .*\nURL: )/;
const RESULT_TEXT = /^(?:Highlights|Text):/m;

function hitFromText(block: string): RawHit {
  const body = RESULT_TEXT.exec(block);
  const head = block.slice(0, body?.index);
  const field = (name: string): string | undefined => new RegExp(`^${name}: (?!N/A$)(.*)`, "m").exec(head)?.[1];
  const summary = body && block.slice(body.index + body[0].length);
  return { url: field("URL"), title: field("Title"), summary, source: field("Author"), date: field("Published") };
}

async function freeSearch({ query, count = 10, topic }: SearchRequest, { mcp }: Api): Promise<RawHit[]> {
  const text = await mcp.webSearchExa({
    query: topic === "news" ? `category:news ${query}` : query,
    objective: ellipsize(query, 4096),
    numResults: Math.min(count, MAX_RESULTS),
  });
  if (text.startsWith("No search results found")) return [];
  const hits = text.split(BETWEEN_RESULTS).map(hitFromText);
  if (hits.some(({ url }) => url)) return hits;
  throw failure("malformed", "Exa sent a malformed reply: its text lists no results");
}

export default {
  async search(request, api, { free, now }) {
    if (free) return freeSearch(request, api);
    const { query, count = 10, domain, recency, contentSize, location, topic = "general" } = request;
    const { results } = await api.rest.search({
      query,
      numResults: Math.min(count, MAX_RESULTS),
      category: CATEGORY[topic],
      includeDomains: domain ? [domain] : undefined,
      startPublishedDate: periodStart(recency, now),
      userLocation: countryCode(location),
      contents: contentSize === "high" ? { text: { maxCharacters: 10_000 } } : { highlights: true },
    });
    return results.map((hit) => ({
      title: hit.title,
      url: hit.url,
      summary: hit.text || hit.highlights?.join("\n"),
      source: hit.author,
      date: hit.publishedDate,
    }));
  },

  async read({ url, timeout, withLinks, withImagesSummary }, { rest }, { fresh }) {
    refuseLong("Exa", "URL", url, 2048);
    const seconds = timeout && Math.min(timeout, 90);
    const extras = { links: withLinks ? MAX_LINKS : undefined, imageLinks: withImagesSummary ? MAX_LINKS : undefined };
    const { results, statuses } = await rest.contents(
      {
        urls: [url],
        text: true,
        maxAgeHours: fresh ? 0 : undefined,
        livecrawlTimeout: seconds && seconds * 1000,
        extras: withLinks || withImagesSummary ? extras : undefined,
      },
      { allowSeconds: seconds },
    );
    const [page] = results;
    if (!page) {
      const { tag, httpStatusCode } = statuses?.[0]?.error ?? {};
      throw pageFailed(tag?.endsWith("TIMEOUT") ? "it did not load in time" : "Exa could not fetch it", httpStatusCode);
    }
    return {
      finalUrl: page.url,
      title: page.title,
      content: page.text,
      links: withLinks ? page.extras?.links?.map((link) => ({ url: link })) : undefined,
      images: withImagesSummary ? page.extras?.imageLinks?.map((image) => ({ url: image })) : undefined,
    };
  },

  research,

  async check(_, { rest }) {
    try {
      await rest.team();
    } catch (error) {
      // Not every plan is known to have that endpoint. A search for nothing is refused before it is billed.
      if (!hasFault(error, "request")) throw error;
      await refusedWith(400, rest.search({}));
    }
  },
} satisfies Adapter;
