import { ellipsize } from "../../core/text.js";
import type { Operation } from "../invoke.js";
import { fetchPage } from "./page.js";

export const run: Operation<"read"> = async (input, ctx) => {
  const { url, format, noImages, withLinks, withImagesSummary, noGfm, keepImgDataUrl, timeout } = input;
  const request = { url, format, noImages, withLinks, withImagesSummary, noGfm, keepImgDataUrl, timeout };
  const { value } = await fetchPage(request, input.noCache, ctx);
  const { finalUrl, title, metadata, external } = value;
  const content = ellipsize(value.content, input.maxChars);
  return {
    schemaVersion: 1,
    url,
    finalUrl,
    title,
    content,
    contentFormat: format,
    truncated: content !== value.content,
    originalContentLength: value.content.length,
    metadata,
    external,
  };
};
