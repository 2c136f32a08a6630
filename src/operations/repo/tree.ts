// Walks a repository breadth first, asking only for the directories that no earlier listing has shown whole.
import type { RepoTree } from "../../../generated/types.js";
import { failure, invalid } from "../../core/errors.js";
import { baseName, joinPath, parentOf } from "../../core/repository.js";
import type { Listing, RepoEntry } from "../../core/tasks.js";
import { quote } from "../../core/text.js";
import type { Candidate } from "../../engine/setup.js";
import { ask, isCached, type Order } from "../../engine/supply.js";
import { CAPABILITY, type Explorer, explore, orderFor } from "./explorer.js";
import type { Place } from "./place.js";

const LISTINGS_AT_ONCE = 4;

type Directory = Omit<RepoEntry, "kind">;
type Children = (directory: Directory) => Promise<RepoEntry[]>;

function lister(list: (directory: Directory) => Promise<Listing>): Children {
  const known = new Map<string, RepoEntry[]>();
  return async (directory) => {
    if (!known.has(directory.path)) {
      const { entries, complete } = await list(directory);
      const listed = new Map(complete.map((path): [string, RepoEntry[]] => [path, []]));
      for (const entry of entries) listed.get(parentOf(entry.path))?.push(entry);
      for (const [path, children] of listed) known.set(path, children);
    }
    return known.get(directory.path) ?? [];
  };
}

/** Finds the place's directory by going down from `from`. */
async function descend(childrenOf: Children, from: string, { repository, path }: Place): Promise<Directory> {
  let directory: Directory = { path: from };
  for (const name of path.slice(from.length).split("/").filter(Boolean)) {
    const wanted = joinPath(directory.path, name);
    const entry = (await childrenOf(directory)).find((child) => child.path === wanted);
    if (!entry) throw failure("target", `${repository} has no directory ${quote(wanted)}`, { statusCode: 404 });
    if (entry.kind === "file") throw invalid(`${quote(wanted)} is not a directory`, "Read it with `repo read`.");
    directory = entry;
  }
  return directory;
}

async function walk(childrenOf: Children, start: Directory, depth: number): Promise<[string, RepoEntry[]][]> {
  const visited: [string, RepoEntry[]][] = [];
  for (let level = 1, waiting = [start]; level <= depth && waiting.length > 0; level++) {
    const first = visited.length;
    for (let index = 0; index < waiting.length; index += LISTINGS_AT_ONCE) {
      const group = waiting.slice(index, index + LISTINGS_AT_ONCE);
      const listed = group.map(
        async (directory): Promise<[string, RepoEntry[]]> => [directory.path, await childrenOf(directory)],
      );
      visited.push(...(await Promise.all(listed)));
    }
    waiting = visited.slice(first).flatMap(([, entries]) => entries.filter(({ kind }) => kind === "directory"));
  }
  return visited;
}

export async function listTree(explorer: Explorer, place: Place, depth: number): Promise<RepoTree> {
  const { repository, ref } = place;
  const order = ({ path, id }: Directory): Order<"repoList", Listing> =>
    orderFor(explorer, "repoList", { repository, ref, path, id });
  const firstPath = ({ offer }: Candidate): string => (offer.listsWhole ? "" : place.path);
  const visited = await explore(explorer, {
    capability: CAPABILITY,
    request: place,
    isCached: (candidate) => isCached(explorer.ctx, candidate, order({ path: firstPath(candidate) })),
    async serve(ctx, candidate) {
      const childrenOf = lister(async (directory) => (await ask(ctx, candidate, order(directory))).value);
      return walk(childrenOf, await descend(childrenOf, firstPath(candidate), place), depth);
    },
  });
  const snapshots = visited.map(([directory, entries]) => ({
    repository,
    path: directory,
    entries: entries.map(({ path, kind }) => ({ name: baseName(path), path, kind })),
  }));
  return { schemaVersion: 1, ...place, depth, snapshots };
}
