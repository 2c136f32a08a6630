import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { Adapter, Api } from "../../generated/providers/github.js";
import type { components } from "../../generated/wire/github.openapi.js";
import { failure, hasFault, invalid } from "../core/errors.js";
import { LIMITS, nameLimit } from "../core/limits.js";
import { quotaWindow } from "../core/quota-window.js";
import { isDirectoryError, joinPath } from "../core/repository.js";
import type { RepoEntry } from "../core/tasks.js";
import { quote } from "../core/text.js";

type Tree = components["schemas"]["Tree"];

const LONGEST_QUERY = 256;
const WINDOW_SECONDS = { core: 3600, code_search: 60 };

function address(repository: string): { owner: string; repo: string } {
  const [owner = "", repo = ""] = repository.split("/");
  return { owner, repo };
}

/** Quotes whatever GitHub would take for a qualifier or an operator: a second `repo:` would widen the search. */
const searchTerms = (query: string): string =>
  (query.match(/"[^"]+"|[^\s"]+/g) ?? [])
    .map((term) => (!term.startsWith('"') && /^(AND|OR|NOT)$|^-|:/.test(term) ? `"${term}"` : term))
    .join(" ");

async function wholeTree(api: Api, repository: string, name: string | undefined): Promise<Tree & { name: string }> {
  const where = address(repository);
  const treeSha = name ?? "HEAD";
  try {
    return { ...(await api.rest.tree({ ...where, tree_sha: treeSha, recursive: "1" })), name: treeSha };
  } catch (error) {
    // HEAD saves a request, but GitHub does not document it.
    if (name || !hasFault(error, "target", "request") || ![404, 422].includes(error.statusCode ?? 0)) throw error;
    return wholeTree(api, repository, (await api.rest.repository(where)).default_branch || treeSha);
  }
}

const quota: Adapter["quota"] = async (_, api) => {
  const reply = await api.rest.rateLimit().catch((error) => {
    if (!hasFault(error, "target") || error.statusCode !== 404) throw error;
  });
  if (!reply) return { categories: [], warnings: ["This server does not limit requests."] };
  const categories = (["core", "code_search"] as const).flatMap((name) => {
    const allowance = reply.resources[name];
    if (!allowance) return [];
    const { limit, used, remaining, reset = 0 } = allowance;
    const current = quotaWindow({
      limit,
      used,
      remaining,
      resetsAt: reset * 1000,
      durationSeconds: WINDOW_SECONDS[name],
    });
    return { name, unit: "requests" as const, current };
  });
  return { categories };
};

export default {
  async repoSearch({ repository, query }, api, call) {
    const terms = searchTerms(query);
    if (!terms || terms.length > LONGEST_QUERY) {
      throw failure("unfit", `GitHub needs a query of 1 to ${LONGEST_QUERY} characters`, {
        help: "Use a few keywords.",
      });
    }
    const { items, incomplete_results } = await api.rest.searchCode({
      q: `${terms} repo:${repository}`,
      per_page: 10,
      Accept: "application/vnd.github.text-match+json",
    });
    if (incomplete_results) call.notice("⚠ github: the search ran out of time, so some matches may be missing");
    return items.flatMap(({ path, html_url, text_matches = [] }) => {
      const fragments = text_matches.flatMap(({ property, fragment }) => (property !== "path" && fragment) || []);
      return (fragments.length > 0 ? fragments : [path]).map((text) => ({ text, title: path, url: html_url }));
    });
  },

  async repoRead({ repository, path, ref }, api) {
    const where = { ...address(repository), path, ref };
    const found = await api.rest.contents({ ...where, Accept: "application/vnd.github.object+json" });
    if (Array.isArray(found) || found.type === "dir") throw isDirectoryError(path);
    if (found.type === "submodule" || found.submodule_git_url) {
      throw invalid(
        `${quote(path)} is a submodule, not a file`,
        `Its files are in ${found.submodule_git_url ?? "another repository"}.`,
      );
    }
    if (found.type === "symlink") {
      throw invalid(
        `${quote(path)} is a symbolic link to ${quote(found.target)}, which is not a file of this repository`,
      );
    }
    if ((found.size ?? 0) > LIMITS.reply.bytes) {
      throw failure("target", `${quote(path)} is larger than ${nameLimit(LIMITS.reply)}`, { statusCode: 413 });
    }
    // Above 1 MB the reply describes the file and leaves its content out.
    const bytes =
      found.encoding === "base64" && typeof found.content === "string"
        ? Buffer.from(found.content, "base64")
        : await api.raw.file({ ...where, Accept: "application/vnd.github.raw+json" });
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
  },

  async repoList({ repository, path, ref, id }, api) {
    const whole = await wholeTree(api, repository, id ?? ref);
    // A truncated reply may lack any directory's children, so only this one is listed, and those below keep their ids.
    const { tree, truncated } = whole.truncated
      ? await api.rest.tree({ ...address(repository), tree_sha: whole.name })
      : whole;
    if (truncated)
      throw failure("target", `${quote(path || "/")} has more entries than GitHub will list`, { statusCode: 413 });
    const entries = tree.map(
      (row): RepoEntry =>
        row.type === "tree"
          ? { path: joinPath(path, row.path), kind: "directory", id: whole.truncated ? row.sha : undefined }
          : { path: joinPath(path, row.path), kind: "file" },
    );
    const below = whole.truncated ? [] : entries.filter(({ kind }) => kind === "directory");
    return { entries, complete: [path, ...below.map((entry) => entry.path)] };
  },

  quota,
  check: quota,
} satisfies Adapter;
