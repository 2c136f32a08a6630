// Where an image or a video comes from, and its bytes, never read past a limit.
import { readFileSync, statSync } from "node:fs";
import type { Context } from "../../core/context.js";
import { variable } from "../../core/env.js";
import { failure, hasFault, invalid, type ScoutlineError } from "../../core/errors.js";
import { type Limit, nameLimit } from "../../core/limits.js";
import { quote } from "../../core/text.js";
import { mendedUrl, webUrl } from "../../core/url.js";

const DOWNLOAD_TIMEOUT_MS = 60_000;

/** A URL, or a file's path. */
export type Source = URL | string;

export function sourceOf(text: string, { env }: Context): Source {
  const typed = text.trim();
  if (/^https?:/i.test(typed)) return webUrl(typed);
  if (/^([a-z][a-z\d+.-]+:\/\/|data:|file:)/i.test(typed)) {
    throw invalid(`${quote(text)} is neither a file's path nor an http(s) URL`);
  }
  // No shell stands between us and an MCP host or a manifest.
  return text.replace(/^~(?=[\\/])/, (tilde) => variable(env, "HOME", "USERPROFILE") ?? tilde);
}

/** A URL is named without its credentials and query, which may be secret. */
export const nameOf = (source: Source): string => (source instanceof URL ? source.origin + source.pathname : source);

/** Bad input for one provider, which another may still take. */
export const unfit = (message: string, help: string): ScoutlineError => invalid(message, help).with({ fault: "unfit" });

const tooLarge = (source: Source, limit: Limit): ScoutlineError =>
  unfit(`${nameOf(source)} is larger than ${nameLimit(limit)}`, "Scale it down or compress it.");

async function readFile(path: string, limit: Limit): Promise<Buffer> {
  try {
    const stats = statSync(path);
    // A pipe or a device has no size to check, and may never end.
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? "it is a directory" : "it is not a regular file");
    if (stats.size <= limit.bytes) return readFileSync(path);
  } catch (error) {
    const problem = (await import("../../store/user-text.js")).unreadable(path, error);
    const url = /^(localhost|[^\s.:/\\]+[.:][^\s/\\]+)\//i.test(path) && mendedUrl(path);
    throw url ? problem.with({ help: `If it is a URL, try ${url}` }) : problem;
  }
  throw tooLarge(path, limit);
}

async function download(ctx: Context, url: URL, limit: Limit, accept: string): Promise<Buffer> {
  const { openWeb } = await import("../../transport/web.js");
  const { status, body } = await openWeb(ctx, url, DOWNLOAD_TIMEOUT_MS)
    .get(url, { accept, limit })
    .catch((error) => {
      throw hasFault(error, "target") && error.message.endsWith(nameLimit(limit)) ? tooLarge(url, limit) : error;
    });
  if (status < 300) return body;
  throw failure("target", `${nameOf(url)} could not be downloaded (HTTP ${status})`, {
    statusCode: status >= 400 ? status : 422,
    help: "Check the address, or save the file and give its path.",
  });
}

/** `types` are asked of a server that can choose among formats. */
export const bytesOf = (ctx: Context, source: Source, limit: Limit, types: string[]): Promise<Buffer> =>
  source instanceof URL ? download(ctx, source, limit, [...types, "*/*;q=0.1"].join()) : readFile(source, limit);
