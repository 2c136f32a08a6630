// `--select-paths` and `--exclude-paths`.
import { unescape as percentDecode } from "node:querystring";
import { invalid } from "./errors.js";
import type { MapRequest } from "./tasks.js";
import { quote } from "./text.js";
import { parseUrl } from "./url.js";

export type PathFilters = Pick<MapRequest, "selectPaths" | "excludePaths">;

function splitPatterns(text: string): string[] {
  const patterns: string[] = [];
  let [start, groups, inClass] = [0, 0, false];
  for (const { 0: token, index } of text.matchAll(/\\.|\{\d+,\d*\}|[[\](),]/gs)) {
    if (inClass || token === "[") inClass = token !== "]";
    else if (token === "(") groups++;
    else if (token === ")") groups--;
    else if (token === "," && groups === 0) {
      patterns.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...patterns, text.slice(start)].map((pattern) => pattern.trim()).filter(Boolean);
}

/** Comma-separated regular expressions. A comma that is escaped or inside brackets of any kind is part of one. */
export function parsePatterns(text: string | undefined, flag: string): string[] | undefined {
  if (text === undefined) return undefined;
  const patterns = splitPatterns(text);
  const help = "Give regular expressions for the path, such as ^/docs/.*,^/api/.*";
  if (patterns.length === 0) throw invalid(`${flag} holds no pattern; got ${quote(text)}`, help);
  for (const pattern of patterns) {
    try {
      new RegExp(pattern);
    } catch (error) {
      const cause = (error as Error).message.split(": ").at(-1)?.toLowerCase();
      throw invalid(`${flag}: ${quote(pattern)} is not a regular expression (${cause})`, help);
    }
  }
  return patterns;
}

/** Whether a URL passes the filters. Its path may match as it is sent or as it is read: `/caf%C3%A9` or `/café`. */
export function pathFilter({ selectPaths, excludePaths }: PathFilters): (url: string) => boolean {
  if (!selectPaths && !excludePaths) return () => true;
  const [select, exclude] = [selectPaths, excludePaths].map((list) => list?.map((pattern) => new RegExp(pattern)));
  return (url) => {
    const path = parseUrl(url)?.pathname ?? url;
    const matches = (pattern: RegExp): boolean => pattern.test(path) || pattern.test(percentDecode(path));
    return (select?.some(matches) ?? true) && !exclude?.some(matches);
  };
}
