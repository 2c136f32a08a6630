import type { Adapter, Api } from "../../../generated/providers/jina.js";
import type { components } from "../../../generated/wire/jina-reader.openapi.js";
import { pageFailed } from "../../core/errors.js";
import { balance } from "../../core/quota-window.js";
import type { Link } from "../../core/tasks.js";
import { tolerate } from "../../core/tolerate.js";
import { research } from "./research.js";

type Schemas = components["schemas"];
type Fetched = Pick<Schemas["Page"], "httpStatus" | "warning">;

/** How long a search may take when it fetches every result's page. */
const FULL_SEARCH_SECONDS = 60;

/** Jina reads any value as "on", even "false". */
const flag = (on: boolean | undefined): "true" | undefined => (on ? "true" : undefined);

const siteStatus = ({ httpStatus, warning }: Fetched): number =>
  Number(warning?.match(/Target URL returned error (\d{3})/)?.[1] ?? httpStatus ?? 200);

const metCaptcha = ({ warning }: Fetched): boolean => /captcha/i.test(warning ?? "");

function linksIn(labelled: Schemas["Labelled"] | undefined): Link[] {
  const pairs = Array.isArray(labelled) ? labelled : Object.entries(labelled ?? {});
  return pairs.flatMap(([text, url]) => (url ? { text, url } : []));
}

/** The reply also names the account's owner, so nothing but the figure leaves here. */
async function tokensLeft(api: Api): Promise<number | undefined> {
  const account = await tolerate("quota", api.reader.account({ Accept: "text/plain" }));
  if (account === undefined) return 0;
  const figure = account.match(/(?:\[Balance left\]|"balanceLeft":) *(-?\d[\d,]*)/)?.[1];
  return figure === undefined ? undefined : Number(figure.replaceAll(",", ""));
}

export default {
  async search({ query, count = 10, domain, contentSize, location }, api, call) {
    const whole = contentSize === "high";
    const { data } = await api.search.search(
      {
        q: query,
        num: Math.min(count, 20),
        gl: location,
        "X-Site": domain,
        "X-Respond-With": whole ? undefined : "no-content",
        "X-No-Cache": flag(call.fresh),
      },
      { allowSeconds: whole ? FULL_SEARCH_SECONDS : undefined },
    );
    return data.map((hit) => ({
      title: hit.title,
      url: hit.url,
      summary: (whole && siteStatus(hit) < 400 && !metCaptcha(hit) && hit.content) || hit.description,
      date: hit.date ?? hit.publishedTime,
    }));
  },

  async read({ url, format, noImages, withLinks, withImagesSummary, noGfm, keepImgDataUrl, timeout }, api, call) {
    const seconds = timeout && Math.min(timeout, 180);
    const { data } = await api.reader.read(
      {
        url,
        // Asking for Markdown by name would switch the main-content filter off.
        "X-Return-Format": format === "text" ? format : undefined,
        "X-Retain-Images": noImages ? "none" : undefined,
        "X-With-Links-Summary": flag(withLinks),
        "X-With-Images-Summary": flag(withImagesSummary),
        "X-No-Gfm": flag(noGfm),
        "X-Keep-Img-Data-Url": flag(keepImgDataUrl),
        "X-No-Cache": flag(call.fresh),
        "X-Timeout": seconds,
      },
      { allowSeconds: seconds },
    );
    if (metCaptcha(data)) throw pageFailed("the site answered with a CAPTCHA", 403);
    return {
      finalUrl: data.url,
      title: data.title,
      content: format === "text" ? data.text || data.content : data.content,
      status: siteStatus(data),
      links: withLinks ? linksIn(data.links) : undefined,
      images: withImagesSummary ? linksIn(data.images) : undefined,
    };
  },

  research,

  async quota(_, api) {
    const tokens = await tokensLeft(api);
    return tokens === undefined
      ? { categories: [], warnings: ["Jina AI did not report a balance."] }
      : balance("tokens", "tokens", tokens);
  },

  async check(_, api, call) {
    const tokens = await tokensLeft(api);
    if (tokens === undefined) call.notice("Jina AI neither refused nor confirmed the key.");
    else if (tokens <= 0) call.notice("Jina AI has no tokens left for this key.");
  },
} satisfies Adapter;
