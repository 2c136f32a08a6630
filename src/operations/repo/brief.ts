// A first look at a repository: its tree, two searches, and the files that say what it is.
import type { RepoBrief, RepoMatches, RepoProbe, RepoTree } from "../../../generated/types.js";
import type { Context } from "../../core/context.js";
import { invalid, type ScoutlineError } from "../../core/errors.js";
import { commaList, listOf, quote } from "../../core/text.js";
import { type Operation, presentable } from "../invoke.js";
import { nobodySearches, readFile, searchRepository } from "./explorer.js";
import { placeOf } from "./place.js";
import { listTree } from "./tree.js";

const FOCUSES = ["structure", "readme", "manifest", "files"];
const MANIFESTS = ["package.json", "pyproject.toml", "Cargo.toml", "go.mod"];
const README = /^readme(\.[a-z\d]+)?$/i;
const MOST_READS = 4;

interface Outcome<T> {
  probe: RepoProbe;
  value?: T;
  error?: ScoutlineError;
}

function focusOf(typed: string | undefined, ctx: Context): string[] {
  if (typed === undefined) return FOCUSES;
  const focus = [...new Set(commaList(typed))];
  if (focus.length > 0 && focus.every((name) => FOCUSES.includes(name))) return focus;
  throw invalid(`${ctx.spell("focus")} takes a comma list of ${listOf(FOCUSES, "and")}; got ${quote(typed)}`);
}

const skipped = (kind: RepoProbe["kind"], label: string, reason: RepoProbe["reason"]): Outcome<never> => ({
  probe: { kind, label, status: "skipped", reason },
});

async function probed<T>(ctx: Context, kind: RepoProbe["kind"], label: string, work: Promise<T>): Promise<Outcome<T>> {
  try {
    return { probe: { kind, label, status: "ok" }, value: await work };
  } catch (thrown) {
    const error = await presentable(thrown, ctx);
    if (error.code === "CANCELLED") throw error;
    if (kind === "search" && nobodySearches(error)) return skipped(kind, label, "no-provider");
    return { probe: { kind, label, status: "failed", error: { code: error.code, message: error.message } }, error };
  }
}

/** Snapshots are breadth first, so the first match is the shallowest. */
function keyFiles(tree: RepoTree | undefined): { paths: string[]; detected: RepoBrief["detected"] } {
  if (!tree) return { paths: [], detected: { hasReadme: null, hasManifest: null, manifestKinds: null } };
  const files = tree.snapshots.flatMap(({ entries }) => entries.filter(({ kind }) => kind === "file"));
  const readme = files.find(({ name }) => README.test(name));
  const manifests = MANIFESTS.flatMap((manifest) => files.find(({ name }) => name === manifest) ?? []);
  return {
    paths: [...(readme ? [readme] : []), ...manifests].slice(0, MOST_READS).map(({ path }) => path),
    detected: {
      hasReadme: readme !== undefined,
      hasManifest: manifests.length > 0,
      manifestKinds: manifests.map(({ name }) => name),
    },
  };
}

/** Probes that fail alike would each say so. */
function withoutRepeatedNotices(ctx: Context): Context {
  const said = new Set<string>();
  const notice = (line: string): void => {
    if (!said.has(line)) ctx.notice(line);
    said.add(line);
  };
  return { ...ctx, notice };
}

export const brief: Operation<"repo brief"> = async (input, ctx) => {
  const place = placeOf(input);
  const { repository, ref } = place;
  const focus = focusOf(input.focus, ctx);
  const explorer = { ctx: withoutRepeatedNotices(ctx), noCache: input.noCache, repeatable: true };

  const search = async (name: string, query: string): Promise<Outcome<RepoMatches>> => {
    const label = `search:${name}`;
    if (!focus.includes(name)) return skipped("search", label, "focus-excluded");
    return probed(
      ctx,
      "search",
      label,
      searchRepository(explorer, { repository, ref, query, language: "en" }, input.maxChars),
    );
  };
  const layout = probed(ctx, "tree", "tree", listTree(explorer, place, input.depth));
  const reading = layout.then(({ value }) => {
    const { paths } = keyFiles(value);
    const reason = !focus.includes("files")
      ? "focus-excluded"
      : !value
        ? "dependency-failed"
        : !paths[0] && "no-selection";
    if (reason) return [skipped("read", "read:<files>", reason)];
    return Promise.all(
      paths.map((path) => probed(ctx, "read", `read:${path}`, readFile(explorer, { ...place, path }, input.maxChars))),
    );
  });
  const [tree, docs, entryPoints, reads] = await Promise.all([
    layout,
    search("readme", "README"),
    search("manifest", MANIFESTS.join(" ")),
    reading,
  ]);

  const outcomes = [tree, docs, entryPoints, ...reads];
  if (!outcomes.some(({ value }) => value)) throw outcomes.findLast(({ error }) => error)?.error;
  const files = reads
    .flatMap(({ value }) => value ?? [])
    .map(({ path, content, truncated, originalContentLength }) => ({
      path,
      content,
      truncated,
      originalContentLength,
    }));
  return {
    schemaVersion: 1,
    repository,
    ref,
    focus,
    coverage: { probes: outcomes.map(({ probe }) => probe) },
    tree: focus.includes("structure") ? tree.value : undefined,
    docs: docs.value,
    entryPoints: entryPoints.value,
    files: files.length > 0 ? files : undefined,
    detected: keyFiles(tree.value).detected,
  };
};
