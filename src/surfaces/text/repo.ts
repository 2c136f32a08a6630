import type { RepoBrief, RepoMatches, RepoTree } from "../../../generated/types.js";
import { oneLine } from "../../core/text.js";
import type { Paint, TextForms, View } from "./view.js";

const titleOf = ({ repository, ref }: { repository: string; ref?: string }): string =>
  repository + (ref ? `@${ref}` : "");

function treeText(tree: RepoTree, paint: Paint): string {
  const entriesIn = new Map(tree.snapshots.map(({ path, entries }) => [path, entries]));
  const lines = [paint.bold(`${titleOf(tree)}${tree.path && ` ${tree.path}/`}`)];
  const draw = (directory: string, indent: string): void => {
    const entries = entriesIn.get(directory) ?? [];
    for (const [index, { name, path, kind }] of entries.entries()) {
      const [branch, below] = index === entries.length - 1 ? ["└── ", "    "] : ["├── ", "│   "];
      lines.push(paint.dim(indent + branch) + (kind === "directory" ? paint.blue(`${oneLine(name)}/`) : oneLine(name)));
      draw(path, indent + below);
    }
  };
  draw(tree.path, "");
  return lines.join("\n");
}

function matchesText({ excerpts }: RepoMatches, paint: Paint): string {
  const blocks = excerpts.map(({ text, title, url }, index) => {
    const isNewPage = title !== undefined && title !== excerpts[index - 1]?.title;
    const heading = isNewPage ? `${paint.bold(title)}${url ? `\n${paint.cyan(url)}` : ""}\n` : "";
    return heading + text.trimEnd().replace(/^/gm, paint.dim("│ "));
  });
  return blocks.join("\n\n") || paint.dim("No matches.");
}

function briefText(brief: RepoBrief, paint: Paint): string {
  const { tree, docs, entryPoints, files = [], coverage } = brief;
  const section = (title: string, body: string): string => `${paint.yellow(`── ${title} ──`)}\n${body}`;
  const gaps = coverage.probes.flatMap(({ label, error, reason }) => {
    if (error) return paint.red(`✗ ${label}: ${error.message}`);
    return reason === "no-provider" ? paint.dim(`${label} was skipped: no provider can run it`) : [];
  });
  return [
    tree ? treeText(tree, paint) : paint.bold(titleOf(brief)),
    docs && section("About the README", matchesText(docs, paint)),
    entryPoints && section("About the manifests", matchesText(entryPoints, paint)),
    ...files.map(({ path, content }) => section(path, content.trimEnd())),
    gaps.join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** The other text modes print JSON. */
const onTerminal =
  <Value>(form: (value: Value, paint: Paint) => string) =>
  (value: Value, { mode, paint }: View): string | undefined =>
    mode === "tty" ? form(value, paint) : undefined;

export default {
  "repo search": onTerminal(matchesText),
  "repo read": onTerminal(({ content }) => content.replace(/\n$/, "")),
  "repo tree": onTerminal(treeText),
  "repo brief": onTerminal(briefText),
} satisfies TextForms;
