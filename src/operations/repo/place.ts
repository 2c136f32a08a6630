// Turns what a user typed into a repository, a ref and a path.
import { invalid } from "../../core/errors.js";
import { joinPath } from "../../core/repository.js";
import type { RepoRequest } from "../../core/tasks.js";
import { quote } from "../../core/text.js";

export interface Place extends RepoRequest {
  path: string;
}

const GITHUB_URL = /^(?:(?:git\+)?(?:https?|git|ssh):\/\/)?(?:git@)?(?:www\.)?github\.com[/:]([^?#]*)/i;
const OWNER = /^[\w-]+$/;
const NAME = /^(?!\.\.?$)[\w.-]+$/;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it refuses
const UNSAFE = /[\\\0-\x1f\x7f]/;

const segmentsOf = (path: string): string[] => path.split("/").filter(Boolean);

/** The path from the repository's root, which is "". `%XX` stays as it is. */
export function cleanPath(typed: string): string {
  if (typed === ".") return "";
  const segments = segmentsOf(typed);
  if (UNSAFE.test(typed) || !typed.isWellFormed() || segments.some((segment) => segment === "." || segment === "..")) {
    throw invalid(
      `${quote(typed)} is not a path in a repository`,
      'Start from the root, separate with "/", and use no "." or ".." part and no control character.',
    );
  }
  return segments.join("/");
}

function cleanRef(typed: string): string {
  const ref = typed.trim();
  if (UNSAFE.test(ref) || !ref.isWellFormed() || /[ ~^:?*[]|\.\.|(^|\/)($|[./])/.test(ref)) {
    throw invalid(`${quote(typed)} is not the name of a branch, a tag or a commit`);
  }
  return ref;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Splits what follows /tree/ or /blob/. A URL does not show where a ref with slashes ends, so `--ref` may say. */
function refAndPath(tail: string, given: string | undefined): { ref: string; path: string } {
  const ref =
    given && `${tail}/`.startsWith(`${given}/`) ? given : (/^(refs\/(heads|tags)\/)?[^/]+/.exec(tail)?.[0] ?? "");
  return { ref: cleanRef(given ?? ref), path: cleanPath(tail.slice(ref.length)) };
}

/** `path` counts from the directory that a URL points at. */
export function placeOf(input: { repository: string; ref?: string; path?: string }): Place {
  const typed = input.repository.trim();
  const urlPath = GITHUB_URL.exec(typed)?.[1];
  const [owner = "", name = "", view, ...tail] = segmentsOf(urlPath ?? typed);
  const repo = name.replace(/\.git$/, "");
  if (!OWNER.test(owner) || !NAME.test(repo) || (urlPath === undefined && view)) {
    throw invalid(
      `${quote(input.repository)} is not a GitHub repository`,
      "Give owner/name, such as psf/requests, or a github.com URL. A path goes in an argument of its own.",
    );
  }
  const given = input.ref && cleanRef(input.ref);
  const showsFiles = tail.length > 0 && ["tree", "blob", "raw", "blame", "commit"].includes(view ?? "");
  const { ref, path } = showsFiles ? refAndPath(decoded(tail.join("/")), given) : { ref: given, path: "" };
  const below = cleanPath(input.path ?? "");
  if (below && path && view !== "tree") throw invalid(`The URL already names the file ${quote(path)}, so give no path`);
  return { repository: `${owner}/${repo}`, ref: ref === "HEAD" ? undefined : ref, path: joinPath(path, below) };
}
