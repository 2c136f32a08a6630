import type { Gathered, SearchResult } from "../../../generated/types.js";
import { bestExcerpts } from "../../markdown/focus/index.js";
import type { Operation } from "../invoke.js";
import { run as search } from "../search/index.js";
import { readAll } from "./pages.js";

export const run: Operation<"gather"> = async ({ pages, maxTokens, ...input }, ctx) => {
  const query = input.query.trim();
  ctx.progress?.({ state: "Searching" });
  const hits = (await search({ ...input, count: pages }, ctx)) as Required<SearchResult>[];
  const urls = hits.map(({ url }) => url);

  const sources: Gathered["sources"] = [];
  const skipped: Gathered["skipped"] = [];
  const contents: string[] = [];
  for (const [index, reading] of (await readAll(urls, input.noCache, ctx)).entries()) {
    const { url, title } = hits[index] as Required<SearchResult>;
    if ("error" in reading) {
      skipped.push({ url, code: reading.error.code });
      continue;
    }
    const { page, provider } = reading;
    sources.push({ id: sources.length + 1, title: page.title ?? (title || url), url, provider });
    contents.push(page.content);
  }

  const passages = bestExcerpts(contents, query, maxTokens).map(({ page, ...excerpt }) => ({
    source: page + 1,
    ...excerpt,
  }));
  return { schemaVersion: 1, query, sources, passages, skipped };
};
