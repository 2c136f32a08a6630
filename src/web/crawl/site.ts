// One site as a polite robot sees it: its own hosts only, and only what robots.txt allows.
import robotsParser from "robots-parser";
import { getOrCreate } from "../../core/context.js";
import { failure, hasFault, pageFailed, ScoutlineError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { parseUrl } from "../../core/url.js";
import type { Reply } from "../../transport/http.js";
import type { Web } from "../../transport/web.js";
import { decodeBody } from "../decode.js";
import { fetchDocument, type WebDocument } from "../document.js";
import { Throttle } from "./throttle.js";

const AGENT = "scoutline";
/** RFC 9309 lets a crawler stop reading here. */
const ROBOTS_BYTES = 500 * 1024;

interface Robots {
  isAllowed(url: string, agent: string): boolean | undefined;
  getCrawlDelay(agent: string): number | undefined;
  getSitemaps(): string[];
}

// The package's own declarations do not match its CommonJS export.
const parseRobots = robotsParser as unknown as (url: string, text: string) => Robots;

const withoutWww = ({ hostname }: URL): string => hostname.replace(/^www\./, "");

/** The failure of one address. Anything else, such as Ctrl-C, ends the crawl. */
export function asMiss(error: unknown): ScoutlineError {
  if (error instanceof ScoutlineError && error.code !== "CANCELLED") return error;
  throw error;
}

export class Site {
  /** The start URL or, once that is open, where it led. */
  home: URL;
  readonly throttle: Throttle;
  private readonly hosts: Set<string>;
  private readonly robots = new Map<string, Promise<Robots>>();

  constructor(
    private readonly web: Web,
    url: string,
    seconds = Infinity,
  ) {
    this.home = new URL(url);
    this.home.username = this.home.password = this.home.hash = "";
    this.hosts = new Set([this.home.host]);
    this.throttle = new Throttle(web, web.now() + seconds * 1000);
  }

  private async fetchRobots(origin: string): Promise<Robots> {
    const url = new URL("/robots.txt", origin);
    const reply = await this.throttle
      .run((timeoutMs) => this.web.get(url, { accept: "text/plain, */*;q=0.5", limit: LIMITS.page, timeoutMs }))
      .catch((error: unknown) => {
        if (hasFault(asMiss(error), "network", "timeout")) throw error;
      });
    if (reply && (reply.status >= 500 || reply.status === 429)) {
      throw failure("target", `${url.href} answered HTTP ${reply.status}, so what may be crawled is not known`, {
        statusCode: reply.status,
        help: "Try again later, or get single pages with `scoutline read`.",
      });
    }
    const text = reply?.status === 200 ? await decodeBody(reply.body.subarray(0, ROBOTS_BYTES), "", false) : "";
    const robots = parseRobots(url.href, text);
    this.throttle.keepGap((robots.getCrawlDelay(AGENT) ?? 0) * 1000);
    return robots;
  }

  private robotsFor({ origin }: URL): Promise<Robots> {
    return getOrCreate(this.robots, origin, () => this.fetchRobots(origin));
  }

  private async permits(url: URL): Promise<boolean> {
    return (await this.robotsFor(url)).isAllowed(url.href, AGENT) !== false;
  }

  /** Whether the URL is the site's own and open to robots. */
  async allows(url: URL): Promise<boolean> {
    return this.owns(url) && this.permits(url).catch((error: unknown) => !asMiss(error));
  }

  /** Whether the URL is in the start URL's folder, or below the start URL. */
  isBelowHome({ pathname }: URL): boolean {
    const folder = this.home.pathname.replace(/\/[^/]*\.\w+$|\/$/, "");
    return `${pathname}/`.startsWith(`${folder}/`);
  }

  async sitemaps(): Promise<URL[]> {
    const listed = (await this.robotsFor(this.home)).getSitemaps();
    return [...listed, "/sitemap.xml"].flatMap((text) => parseUrl(text, this.home) ?? []);
  }

  /** It asks for HTML, since a page's Markdown form leaves out the navigation. */
  private fetch(url: URL, mayFollow: (to: URL) => Promise<boolean>): Promise<WebDocument> {
    return this.throttle.run((timeoutMs) => fetchDocument(this.web, url, { timeoutMs, mayFollow, preferHtml: true }));
  }

  /** Fetches the start page. It may redirect to https or to or from www, which then is the site too. */
  async openHome(): Promise<WebDocument> {
    const forbidden = (): ScoutlineError =>
      pageFailed("the site's robots.txt closes it to crawlers", 403).with({
        help: "`scoutline read` gets a single page.",
      });
    if (!(await this.permits(this.home))) throw forbidden();
    const mayFollow = async (to: URL): Promise<boolean> => {
      if (withoutWww(to) !== withoutWww(this.home))
        throw pageFailed(`it redirects to another site, ${to.href}`).with({ help: "Start from that address." });
      if (!(await this.permits(to))) throw forbidden();
      return true;
    };
    const document = await this.fetch(this.home, mayFollow);
    this.home = document.url;
    this.hosts.add(this.home.host);
    return document;
  }

  /** Undefined if it redirects off the site, to a closed page or to one that is not wanted. */
  async open(url: URL, isWanted: (to: URL) => boolean = () => true): Promise<WebDocument | undefined> {
    let followed = true;
    const mayFollow = async (to: URL): Promise<boolean> => {
      followed = isWanted(to) && (await this.allows(to));
      return followed;
    };
    const document = await this.fetch(url, mayFollow);
    return followed ? document : undefined;
  }

  /** A sitemap's bytes. */
  download(url: URL): Promise<Reply> {
    const options = { accept: "application/xml, */*;q=0.5", limit: LIMITS.document };
    const mayFollow = (to: URL): boolean => this.owns(to);
    return this.throttle.run((timeoutMs) => this.web.get(url, { ...options, timeoutMs, mayFollow }));
  }

  owns({ host }: URL): boolean {
    return this.hosts.has(host);
  }
}
