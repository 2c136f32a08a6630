// Each step that parses Markdown is imported only when an option asks for it.
import type { Operations } from "../../../generated/types.js";
import type { Context } from "../../core/context.js";
import { invalid } from "../../core/errors.js";
import { ellipsize, quote } from "../../core/text.js";
import type { Slice } from "../../markdown/paging.js";
import type { Operation } from "../invoke.js";
import { fetchPage } from "./page.js";

type Input = Operations["read"]["filled"];

const FOCUS_TOKENS = 2000;

const CONFLICTS: [keyof Input, (keyof Input)[], reason: string][] = [
  ["outline", ["extract", "focus", "maxTokens", "offset"], "An outline lists every heading, and no content."],
  ["extract", ["focus", "maxTokens", "offset"], "An extract lists every item, and no content."],
  ["focus", ["offset"], "Passages are chosen from the whole page. For more of them, raise the token budget."],
  ["focus", ["withLinks", "withImagesSummary"], "Passages keep their own links and images."],
];

function refuseConflicts(input: Input, { spell }: Context): void {
  for (const [field, others, reason] of CONFLICTS) {
    const other = input[field] && others.find((name) => input[name]);
    if (other) throw invalid(`${spell(field)} and ${spell(other)} cannot be used together`, reason);
  }
}

async function limited(text: string, { focus, maxTokens, offset, maxChars }: Input): Promise<Slice> {
  if (focus || (maxTokens === undefined && offset === undefined)) return { content: ellipsize(text, maxChars) };
  const { slice } = await import("../../markdown/paging.js");
  return slice(text, { offset, maxTokens, maxChars: maxChars || undefined });
}

export const run: Operation<"read"> = async (input, ctx) => {
  refuseConflicts(input, ctx);
  const { url, format, noImages, withLinks, withImagesSummary, noGfm, keepImgDataUrl, timeout } = input;
  const { section, focus } = input;
  const mode = input.outline ? "outline" : input.extract;
  const options = { noImages, withLinks, withImagesSummary, noGfm, keepImgDataUrl, timeout };
  const request = { url, format: mode || section || focus ? "markdown" : format, ...options } as const;
  const inParts = [input.outline, section, focus, input.maxTokens, input.offset].some((part) => part !== undefined);
  const supplied = await fetchPage(request, { noCache: input.noCache, inParts }, ctx);
  const { value: page, wire } = supplied;
  const { finalUrl, title, metadata, external } = page;
  const asText = format === "text" && wire.format !== "text" && !page.verbatim;

  const dropsImages = noImages && !wire.noImages && wire.format !== "text" && !page.verbatim;
  const whole = dropsImages ? (await import("../../markdown/images.js")).withoutImages(page.content) : page.content;
  const span = section ? (await import("./section.js")).findSection(whole, section, ctx) : undefined;
  const part = span ? whole.slice(span.offset, span.end) : whole;
  const lists =
    withLinks || withImagesSummary
      ? await (await import("./lists.js")).listsAfter(supplied, !mode && format === "text", span && part)
      : "";

  if (mode) {
    const { itemsOf } = await import("./items.js");
    return { schemaVersion: 1, url, finalUrl, ...itemsOf(mode, { whole, span, part: part + lists }) };
  }

  const chosen = focus
    ? (await import("../../markdown/focus/index.js")).focusOn(part, focus, input.maxTokens ?? FOCUS_TOKENS)
    : part;
  if (focus && !chosen) ctx.notice(`No passage matches ${quote(focus)}. Try the page's own words, or its outline.`);
  const body = asText ? (await import("../../markdown/text.js")).plainText(chosen) : chosen;
  const full = lists ? body.trimEnd() + lists : body;
  const { content, nextOffset } = await limited(full, input);
  return {
    schemaVersion: 1,
    url,
    finalUrl,
    title,
    content,
    contentFormat: format,
    truncated: input.offset ? nextOffset !== undefined : content !== full || chosen.trim() !== part.trim(),
    originalContentLength: (focus ? part : full).length,
    nextOffset,
    metadata,
    external,
  };
};
