// The text of what `crawl`, `map`, `research` and `jobs` return.
import type { CrawlResult, JobHandle, JobPlan, ResearchResult } from "../../../generated/types.js";
import { shellOperand } from "../../core/shell.js";
import { markdownLink } from "../../markdown/link.js";
import { duration } from "./format.js";
import type { View } from "./view.js";

export const urlList = (urls: string[], mode: View["mode"]): string =>
  urls
    .map((url, index) =>
      mode === "compact" ? url : mode === "refs" ? `[${index + 1}] ${url}` : `${index + 1}. ${url}`,
    )
    .join("\n");

function crawlText({ pages }: CrawlResult, { mode }: View): string {
  const urls = pages.map(({ url }) => url);
  if (mode === "compact" || mode === "refs") return urlList(urls, mode);
  return pages.map(({ url, content }) => `## ${url}\n\n${content}`).join("\n\n---\n\n");
}

function researchText({ sections, sources }: ResearchResult, { mode }: View): string {
  const paragraphs = (parts: string[]): string => parts.filter(Boolean).join("\n\n");
  if (mode === "compact") return paragraphs(sections.map(({ body }) => body));
  if (mode === "refs") return sources.flatMap(({ url }) => url ?? []).join("\n");
  const cited = sources.map(({ title, url }, index) =>
    `${index + 1}. ${url ? markdownLink(title ?? url, url) : (title ?? "")}`.trimEnd(),
  );
  return paragraphs([
    ...sections.flatMap(({ heading, body }) => [heading && `## ${heading}`, body]),
    ...(cited.length > 0 ? ["---", "## Sources", cited.join("\n")] : []),
  ]);
}

function handleText({ job: { id, command, provider, status } }: JobHandle, { mode }: View): string {
  if (mode === "compact" || mode === "refs") return id;
  const line = `The ${command} job ${id}${provider ? ` at ${provider}` : ""} is ${status}.`;
  const isOver = status === "cancelled" || status === "forgotten";
  return isOver ? line : `${line} Get its result with:\nscoutline jobs resume ${shellOperand(id)}`;
}

function planText({ command, provider, tier, price, resumable, waitSeconds, cached, attachesTo }: JobPlan): string {
  const action = cached
    ? `would come from the cache of ${provider}, at no cost`
    : attachesTo
      ? `would attach to job ${attachesTo} at ${provider}, at no further cost`
      : `would go to ${provider}`;
  return [
    `Nothing was sent. This ${command} ${action}.`,
    tier && `Tier: ${tier}`,
    price && `Listed price: ${price}`,
    waitSeconds && `Wait: up to ${duration(waitSeconds * 1000)}; it ${resumable ? "can" : "cannot"} be resumed`,
  ]
    .filter(Boolean)
    .join("\n");
}

export function jobText(value: CrawlResult | ResearchResult | JobHandle | JobPlan, view: View): string {
  if ("job" in value) return handleText(value, view);
  if ("dryRun" in value) return planText(value);
  return "pages" in value ? crawlText(value, view) : researchText(value, view);
}
