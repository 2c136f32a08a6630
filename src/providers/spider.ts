import type { Adapter } from "../../generated/providers/spider.js";
import type { components } from "../../generated/wire/spider.openapi.js";
import { pageFailed } from "../core/errors.js";
import { periodTbs } from "../core/recency.js";
import type { Call } from "../core/tasks.js";
import { isWebUrl, parseUrl } from "../core/url.js";

type Schemas = components["schemas"];
type Row = Schemas["Page"];

/** Spider's own deadline for one page. */
const PAGE_SECONDS = 60;

/** Spider reads a comma as the start of another URL. */
const oneUrl = (url: string): string => url.replaceAll(",", "%2C");

const cacheFor = ({ fresh }: Call): false | undefined => (fresh ? false : undefined);

const rowsOf = (reply: Schemas["Pages"] | null): Row[] => [reply ?? []].flat();

const hasFailed = ({ error, status }: Pick<Row, "error" | "status">): boolean => Boolean(error) || (status ?? 0) >= 400;

const textOf = ({ content }: Pick<Row, "content">): string | null | undefined =>
  content && typeof content === "object"
    ? (content.markdown ?? content.commonmark ?? content.text ?? content.raw)
    : content;

const linksOf = ({ url, links }: Row): string[] =>
  (links ?? [])
    .map((link) => parseUrl(link, url))
    .filter(isWebUrl)
    .map(({ href }) => href);

export default {
  async search({ query, count, domain, recency, contentSize, location }, api, call) {
    const whole = contentSize === "high";
    const reply = await api.search(
      {
        search: domain ? `${query} site:${domain}` : query,
        num: count,
        search_limit: count,
        tbs: periodTbs(recency),
        country: location,
        fetch_page_content: whole,
        // Without the limit, each result could be the start of a crawl.
        ...(whole && { return_format: "markdown", metadata: true, limit: 1, cache: cacheFor(call) }),
      },
      { allowSeconds: whole ? PAGE_SECONDS : undefined },
    );
    return (Array.isArray(reply) ? reply : reply.content).map((hit) => ({
      title: hit.title ?? hit.metadata?.title,
      url: hit.url,
      summary: (!hasFailed(hit) && textOf(hit)) || hit.description || hit.metadata?.description,
    }));
  },

  async read({ url, format = "markdown", noImages, withLinks, noGfm, timeout }, api, call) {
    const seconds = timeout && Math.min(Math.max(timeout, 5), 255);
    const reply = await api.scrape(
      {
        url: oneUrl(url),
        return_format: noGfm && format === "markdown" ? "commonmark" : format,
        metadata: true,
        filter_output_images: noImages,
        return_page_links: withLinks,
        request_timeout: seconds,
        cache: cacheFor(call),
      },
      { allowSeconds: seconds },
    );
    const [page] = rowsOf(reply);
    if (!page || page.error) throw pageFailed("Spider.cloud could not fetch it", page?.status);
    return {
      finalUrl: page.url,
      title: page.metadata?.title,
      content: textOf(page),
      status: page.status,
      links: withLinks ? linksOf(page).map((link) => ({ url: link })) : undefined,
    };
  },
} satisfies Adapter;
