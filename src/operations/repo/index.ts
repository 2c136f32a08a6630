import { invalid, ScoutlineError } from "../../core/errors.js";
import { isDirectoryError } from "../../core/repository.js";
import { nobodySetUp } from "../../engine/select.js";
import { slice } from "../../markdown/paging.js";
import type { Operation } from "../invoke.js";
import { CAPABILITY, readFile, searchRepository } from "./explorer.js";
import { placeOf } from "./place.js";
import { listTree } from "./tree.js";

export { brief } from "./brief.js";

export const search: Operation<"repo search"> = ({ query, language, maxChars, noCache, ...input }, ctx) => {
  const { repository, ref } = placeOf(input);
  if (ref && !input.ref) ctx.notice("⚠ A search covers the whole default branch, whatever the URL points at");
  const request = { repository, ref: input.ref && ref, query: query.trim(), language };
  return searchRepository({ ctx, noCache }, request, maxChars).catch((error: unknown) => {
    // The engine speaks of the whole capability, the rest of which needs no key.
    const isKeyless = error instanceof ScoutlineError && error.message === nobodySetUp(CAPABILITY).message;
    throw isKeyless ? error.with({ message: "Searching a repository needs a Z.AI key or a GitHub token" }) : error;
  });
};

export const read: Operation<"repo read"> = async ({ maxChars, maxTokens, offset, noCache, ...input }, ctx) => {
  const place = placeOf({ ...input, path: input.path?.replace(/^\.\//, "") });
  if (!place.path) {
    throw input.path ? isDirectoryError("") : invalid("repo read needs a file's path", "Give it after the repository.");
  }
  if (maxTokens === undefined && offset === undefined) return readFile({ ctx, noCache }, place, maxChars);
  const file = await readFile({ ctx, noCache }, place, undefined);
  const page = slice(file.content, { offset, maxTokens, maxChars: maxChars || undefined });
  return { ...file, ...page, truncated: page.nextOffset !== undefined };
};

export const tree: Operation<"repo tree"> = (input, ctx) =>
  listTree({ ctx, noCache: input.noCache }, placeOf(input), input.depth);
