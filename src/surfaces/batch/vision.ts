// `vision batch`: a pattern of media files, or a manifest of one operation, as a batch.
import { mkdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Context } from "../../core/context.js";
import { invalid, ScoutlineError } from "../../core/errors.js";
import { isRecord } from "../../core/json.js";
import { kindByExtension } from "../../core/media.js";
import { quote } from "../../core/text.js";
import type { Operation } from "../../operations/invoke.js";
import { indentedJson, namesIn, quietly } from "../../store/files.js";
import { execute } from "./execute.js";
import { type Planned, planRows, type Row, readManifest, rowsOf } from "./manifest.js";
import { writeOutput } from "./output-file.js";

const WILDCARD = /[*?]/;
const PLACEHOLDER = /\{file(name|path)\}/g;
const SUMMARY = "summary";

const isMedia = (path: string): boolean => kindByExtension(path) !== undefined;
const isFile = (path: string): boolean => Boolean(quietly(() => statSync(path).isFile()));
const isUrl = (source: string): boolean => /^https?:\/\//i.test(source);

const fillIn = (template: string, source: string): string =>
  template.replace(PLACEHOLDER, (_, part) =>
    part === "name" ? basename(source) : isUrl(source) ? source : resolve(source),
  );

function mediaMatching(pattern: string): string[] {
  const [folder, wanted] = [dirname(pattern), basename(pattern)];
  if (WILDCARD.test(folder) || wanted.includes("**"))
    throw invalid(`* and ? work only in the file name, and ** not at all; got ${quote(pattern)}`);
  const source = wanted
    .normalize()
    .replace(/[$()+.[\\\]^{|}]/g, "\\$&")
    .replaceAll("?", ".")
    .replaceAll("*", ".*");
  // As in a shell, a wildcard does not match a leading dot.
  const matches = new RegExp(`^${wanted.startsWith(".") ? "" : "(?!\\.)"}${source}$`, "su");
  const names = namesIn(folder).filter((name) => isMedia(name) && matches.test(name.normalize()));
  return names
    .sort()
    .map((name) => join(folder, name))
    .filter(isFile);
}

function rowsFromPattern(pattern: string, prompt: string | undefined): Row[] {
  const rows = new Map<string, Row>();
  for (const source of mediaMatching(pattern)) {
    const name = basename(source)
      .replace(/[^\w.-]+/g, "_")
      .slice(0, 64);
    const other = rows.get(name)?.input.source;
    if (other) throw invalid(`${quote(other)} and ${quote(source)} would both be reported as ${name}`, "Rename one.");
    const subcommand = kindByExtension(source) === "video" ? "video" : "analyze";
    rows.set(name, {
      name,
      command: "vision",
      input: { subcommand, source, prompt: prompt && fillIn(prompt, source) },
    });
  }
  if (rows.size === 0) throw invalid(`No image or video matches ${quote(pattern)}`);
  return [...rows.values()];
}

async function rowsFromManifest(path: string, ctx: Context): Promise<Row[]> {
  const manifest = await readManifest(path, ctx);
  const { promptTemplate, ...plain } = isRecord(manifest) ? manifest : {};
  const rows = await rowsOf(isRecord(manifest) ? plain : manifest);
  const row = rows[0] as Row;
  if (rows.length > 1 || row?.command !== "vision")
    throw invalid("This manifest must hold exactly one vision operation", "`scoutline batch` runs several.");
  await planRows(rows, path);
  if (promptTemplate === undefined) return [row];
  if (typeof promptTemplate !== "string" || !promptTemplate.trim())
    throw invalid(`promptTemplate must be text that is not blank; got ${quote(promptTemplate)}`);
  const { source } = row.input;
  if (source === undefined && promptTemplate.match(PLACEHOLDER))
    throw invalid("promptTemplate cannot use {filename} or {filepath} with two images");
  return [{ ...row, input: { ...row.input, prompt: fillIn(promptTemplate, String(source)) } }];
}

function problemWith({ input: { source, expected, actual } }: Planned): string | undefined {
  const paths = [source, expected, actual].filter((path): path is string => typeof path === "string" && !isUrl(path));
  if (!paths.every(isFile)) return "file not found";
  return paths.every(isMedia) ? undefined : "not an image or video";
}

function directTo(folder: string, rows: Row[]): Row[] {
  if (rows.some(({ name }) => name === SUMMARY)) throw invalid(`The name "${SUMMARY}" is kept for ${SUMMARY}.json`);
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new ScoutlineError("FILE_ERROR", `Cannot make the folder ${folder}: ${(error as Error).message}`);
  }
  return rows.map((row) => ({ ...row, output: join(folder, `${row.name}.json`) }));
}

export const batch: Operation<"vision batch"> = async ({ files, out, prompt, ...options }, ctx) => {
  const isManifest = /\.json$/i.test(files) && !WILDCARD.test(files);
  const rows = isManifest ? await rowsFromManifest(files, ctx) : rowsFromPattern(files, prompt);
  if (out === undefined && rows.length > 1)
    throw invalid(`${rows.length} files match, so ${ctx.spell("out")} must name a folder for their results`);
  const planned = await planRows(out === undefined ? rows : directTo(out, rows), files);
  const summary = await execute(planned, { ...options, problemWith }, ctx);
  if (out !== undefined && !options.dryRun) {
    const problem = await writeOutput(join(out, `${SUMMARY}.json`), indentedJson(summary));
    if (problem) ctx.notice(`⚠ ${SUMMARY}.json was not written: ${problem}`);
  }
  return summary;
};
