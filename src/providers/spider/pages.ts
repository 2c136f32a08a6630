// What Spider's scrape, crawl and links calls have in common.
import type { components } from "../../../generated/wire/spider.openapi.js";
import { pageFailed, type ScoutlineError } from "../../core/errors.js";
import type { Call } from "../../core/tasks.js";
import { isWebUrl, parseUrl } from "../../core/url.js";

type Schemas = components["schemas"];
type Row = Schemas["Page"];

/** Spider reads a comma as the start of another URL. */
export const oneUrl = (url: string): string => url.replaceAll(",", "%2C");

export const cacheFor = ({ fresh }: Call): false | undefined => (fresh ? false : undefined);

export const rowsOf = (reply: Schemas["Pages"] | null): Row[] => [reply ?? []].flat();

export const hasFailed = ({ error, status }: Pick<Row, "error" | "status">): boolean =>
  Boolean(error) || (status ?? 0) >= 400;

export const notFetched = ({ status }: Pick<Row, "status">): ScoutlineError =>
  pageFailed(status && status >= 400 ? `the site answered HTTP ${status}` : "Spider.cloud could not fetch it", status);

export const textOf = ({ content }: Pick<Row, "content">): string | null | undefined =>
  content && typeof content === "object"
    ? (content.markdown ?? content.commonmark ?? content.text ?? content.raw)
    : content;

export const linksOf = ({ url, links }: Row): string[] =>
  (links ?? [])
    .map((link) => parseUrl(link, url))
    .filter(isWebUrl)
    .map(({ href }) => href);
