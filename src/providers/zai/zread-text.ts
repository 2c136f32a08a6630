// ZRead answers in prose, with the data between tags.
import { failure, type ScoutlineError } from "../../core/errors.js";
import { joinPath } from "../../core/repository.js";
import type { Listing, ResultOf } from "../../core/tasks.js";

const INDENT = 4;
const BRANCH = /[├└]── /;

/** ZRead's wording for a missing file or an empty search is not known, so this is not held against the provider. */
const lacks = (what: string): ScoutlineError =>
  failure("target", `Z.AI's reply holds no ${what}`, {
    statusCode: 502,
    help: "Check the repository and what was asked for, or try --provider github.",
  });

/** One newline on each side belongs to the wrapper. */
const unwrapped = (text: string): string =>
  text.slice(Number(text.startsWith("\n")), text.endsWith("\n") ? -1 : undefined);

/** From the first opening tag to the last closing one, since what is between may hold either. */
function between(text: string, tag: string): string | undefined {
  const open = text.startsWith(`<${tag}>`) ? 0 : text.indexOf(`\n<${tag}>`) + 1 || -1;
  const close = text.lastIndexOf(`</${tag}>`);
  return open >= 0 && close > open ? unwrapped(text.slice(open + tag.length + 2, close)) : undefined;
}

export function fileIn(text: string): string {
  const content = between(text, "file_content");
  if (content === undefined) throw lacks("file");
  return content;
}

export function excerptsIn(text: string): ResultOf<"repoSearch"> {
  const excerpts: ResultOf<"repoSearch"> = [];
  let page: { title?: string; url?: string } = {};
  // Only a closing tag on a line of its own ends an excerpt, and only the text before an excerpt can name its page.
  for (const piece of text.split(/^<\/excerpt>$/m).slice(0, -1)) {
    const open = piece.search(/^<excerpt>$/m);
    if (open < 0) continue;
    const heading = [...piece.slice(0, open).matchAll(/^:?\[\d+\]: (.*)\nSource: (\S+)/gm)].at(-1);
    if (heading) page = { title: heading[1], url: heading[2] };
    excerpts.push({ text: unwrapped(piece.slice(open + "<excerpt>".length)), ...page });
  }
  if (excerpts.length === 0) throw lacks("excerpt");
  return excerpts;
}

export function listingIn(text: string, path: string): Listing {
  const entries: Listing["entries"] = [];
  const closed = new Set<string>();
  const cut = new Set<string>();
  /** The directory that a line of each depth belongs to. */
  const parents = [path];
  for (const line of between(text, "structure")?.split("\n") ?? []) {
    const column = line.search(BRANCH);
    const parent = parents[column / INDENT];
    const label = line.slice(column + INDENT);
    if (parent === undefined || !label || /^(\.\.\.|…)($| )/.test(label)) {
      // Before the first entry it is a label for the root; later it may stand for entries that were left out.
      if (entries.length > 0 && line.trim()) for (const open of parents) cut.add(open);
      continue;
    }
    const isDirectory = label.endsWith("/");
    const entry = joinPath(parent, isDirectory ? label.slice(0, -1) : label);
    entries.push({ path: entry, kind: isDirectory ? "directory" : "file" });
    parents.splice(column / INDENT + 1, Infinity, ...(isDirectory ? [entry] : []));
    if (line[column] === "└") closed.add(parent);
  }
  if (entries.length === 0) throw lacks("directory listing");
  // Git has no empty directories: one that shows no last child lies below the depth that ZRead prints.
  return { entries, complete: [path, ...[...closed].filter((directory) => directory !== path && !cut.has(directory))] };
}
