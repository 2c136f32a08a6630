import Type, { type TProperties, type TSchema } from "typebox";
import {
  type CommandSpec,
  choice,
  envelope,
  integer,
  maxChars,
  noCache,
  requiredText,
  shape,
  text,
} from "../command.js";
import { nextOffset, pagingFields } from "../paging.js";

const capability = "repository-exploration";

const repository = requiredText("owner/name, or a github.com URL");
const ref = text("A branch, tag or commit; only GitHub serves one", { placeholder: "REF" });
const treeFields = {
  path: Type.Optional(Type.String({ description: "The directory to start from", placeholder: "PATH" })),
  depth: integer("How many levels to list", { minimum: 1, default: 1 }),
};

const optionalText = Type.Optional(Type.String());
const flagOrNull = Type.Union([Type.Boolean(), Type.Null()]);
const about = (title: string, properties: TProperties): TSchema =>
  envelope(title, { repository: Type.String(), ref: optionalText, ...properties });

const file = {
  path: Type.String(),
  content: Type.String(),
  truncated: Type.Boolean(),
  originalContentLength: Type.Integer(),
};

const matches = about("RepoMatches", {
  query: Type.String(),
  language: Type.Enum(["en", "zh"]),
  excerpts: Type.Array(shape({ text: Type.String(), title: optionalText, url: optionalText })),
  truncated: Type.Boolean(),
  originalTextLength: Type.Integer(),
});

const entry = shape({ name: Type.String(), path: Type.String(), kind: Type.Enum(["file", "directory"]) });

const tree = about("RepoTree", {
  path: Type.String(),
  depth: Type.Integer(),
  snapshots: Type.Array(shape({ repository: Type.String(), path: Type.String(), entries: Type.Array(entry) })),
});

const probe = shape(
  {
    kind: Type.Enum(["tree", "search", "read"]),
    label: Type.String(),
    status: Type.Enum(["ok", "failed", "skipped"]),
    error: Type.Optional(shape({ code: Type.String(), message: Type.String() })),
    reason: Type.Optional(Type.Enum(["focus-excluded", "dependency-failed", "no-selection", "no-provider"])),
  },
  "RepoProbe",
);

const brief = about("RepoBrief", {
  focus: Type.Array(Type.String()),
  coverage: shape({ probes: Type.Array(probe) }),
  tree: Type.Optional(tree),
  docs: Type.Optional(matches),
  entryPoints: Type.Optional(matches),
  files: Type.Optional(Type.Array(shape(file))),
  detected: shape({
    hasReadme: flagOrNull,
    hasManifest: flagOrNull,
    manifestKinds: Type.Union([Type.Array(Type.String()), Type.Null()]),
  }),
});

export default {
  order: 60,
  forAgents: true,
  summary: "Explore a GitHub repository without cloning it",
  about: "read, tree and brief need no key. search needs a Z.AI key or a GitHub token.",
  subcommands: {
    search: {
      summary: "Search a repository's code or documentation",
      about: "Z.AI searches pages written about the repository; GitHub matches keywords in its files.",
      examples: ["repo search psf/requests connection pooling"],
      capability,
      operands: ["<repository>", "<query...>"],
      input: {
        repository,
        query: requiredText("What to look for"),
        language: choice(["en", "zh"], "The language of the excerpts", { default: "en" }),
        ref: text("Refused: only the default branch can be searched", { placeholder: "REF" }),
        maxChars: integer("Cut the excerpts to this many characters in all; 0 for no limit"),
        noCache,
      },
      output: matches,
    },
    read: {
      summary: "Read one file",
      examples: ["repo read psf/requests pyproject.toml --ref v2.32.0"],
      capability,
      operands: ["<repository>", "[path]"],
      input: {
        repository,
        path: text("The file's path, unless the URL already names it"),
        ref,
        maxChars,
        ...pagingFields,
        noCache,
      },
      output: about("RepoFile", { ...file, nextOffset }),
    },
    tree: {
      summary: "List files and directories",
      examples: ["repo tree psf/requests --path src --depth 2"],
      capability,
      operands: ["<repository>"],
      input: { repository, ...treeFields, ref, noCache },
      output: tree,
    },
    brief: {
      summary: "Gather a repository's layout, README and manifests",
      examples: ["repo brief psf/requests --focus structure,files"],
      capability,
      operands: ["<repository>"],
      input: {
        repository,
        focus: text("A comma list of structure, readme, manifest and files; all if left out", {
          placeholder: "LIST",
          repeated: true,
        }),
        ...treeFields,
        ref,
        maxChars: integer("Cut each search and each file to this many characters", { minimum: 1 }),
        noCache,
      },
      output: brief,
    },
  },
} satisfies CommandSpec;
