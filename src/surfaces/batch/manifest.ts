// From a manifest's text to checked operations. Whatever is wrong is found before anything runs.
import { checkManifest, checkManifestOperation } from "../../../generated/manifest.checks.js";
import type { CommandName } from "../../../generated/types.js";
import type { Context } from "../../core/context.js";
import type { Provider } from "../../core/contract.js";
import { invalid, ScoutlineError } from "../../core/errors.js";
import { isRecord } from "../../core/json.js";
import { LIMITS } from "../../core/limits.js";
import { quote } from "../../core/text.js";
import { whyNot } from "../../engine/select.js";
import { providerNamed } from "../../engine/setup.js";
import type { Prepared } from "../../operations/invoke.js";
import { decodeText, parseUserJson, readBytes } from "../../store/user-text.js";
import { prepareOffered } from "../offered.js";
import { outputTarget } from "./output-file.js";

/** An operation as a manifest has it. */
export interface Row {
  name: string;
  command: string;
  input: Record<string, unknown>;
  provider?: string;
  output?: string;
}

export interface Planned extends Omit<Row, "provider"> {
  command: CommandName;
  prepared: Prepared;
  provider?: Provider;
}

export const spellInput = (field: string): string => `input.${field}`;

/** Any of our errors as a refusal of the whole batch, opening with `prefix`. */
export function refusal(error: unknown, prefix = ""): unknown {
  return error instanceof ScoutlineError ? invalid(prefix + error.message, error.help) : error;
}

async function explain(part: "manifest" | "operation", value: unknown): Promise<ScoutlineError> {
  const owner = `the ${part}`;
  if (!isRecord(value)) return invalid(`${owner} must be a JSON object; got ${quote(value)}`);
  const [{ explainFields }, schemas] = await Promise.all([
    import("../../operations/explain.js"),
    import("../../../generated/manifest.js"),
  ]);
  const schema = part === "manifest" ? schemas.MANIFEST_SCHEMA : schemas.MANIFEST_OPERATION_SCHEMA;
  return explainFields(schema, value, owner, (field) => field);
}

/** The JSON in a file or, for "-", on standard input. */
export async function readManifest(path: string, ctx: Context): Promise<unknown> {
  const stdin = path === "-" ? ctx.stdin?.() : undefined;
  const name = stdin ? "standard input" : path;
  try {
    return await parseUserJson(decodeText(await readBytes(stdin ?? path, LIMITS.input), name), name);
  } catch (error) {
    throw refusal(error);
  }
}

export async function rowsOf(manifest: unknown): Promise<unknown[]> {
  if (checkManifest(manifest)) return (manifest as { operations: unknown[] }).operations;
  const { message } = await explain("manifest", manifest);
  throw invalid(`Invalid manifest: ${message}`, "`scoutline batch --help` shows a manifest.");
}

async function planRow(row: unknown): Promise<Planned> {
  if (!checkManifestOperation(row)) throw await explain("operation", row);
  const { provider: pin, ...rest } = row as Row;
  const prepared = await prepareOffered(rest.command, rest.input, { spell: spellInput, namedByUser: true });
  if (prepared.input.contextStdin)
    throw invalid("an operation cannot read standard input", `Give a file as ${spellInput("context")}.`);
  const provider = pin === undefined ? undefined : await providerNamed(pin, "provider");
  const { capability } = prepared.entry;
  if (provider && capability && !provider.capabilities[capability]) throw whyNot(provider, capability);
  return { ...rest, command: rest.command as CommandName, prepared, provider };
}

/** Checks every row. `source` is the file that they came from, which no output may replace. */
export async function planRows(rows: unknown[], source?: string): Promise<Planned[]> {
  const planned = new Map<string, Planned>();
  const taken = new Map<string, string>();
  for (const [index, row] of rows.entries()) {
    try {
      const operation = await planRow(row);
      const { name, output } = operation;
      if (planned.has(name)) throw invalid("an earlier operation has the same name");
      planned.set(name, operation);
      if (output === undefined) continue;
      const { path } = outputTarget(output, source);
      if (taken.has(path)) throw invalid(`output ${quote(output)} is also the output of ${quote(taken.get(path))}`);
      taken.set(path, name);
    } catch (error) {
      const name = isRecord(row) && typeof row.name === "string" ? ` (${quote(row.name)})` : "";
      throw refusal(error, `operations[${index}]${name}: `);
    }
  }
  return [...planned.values()];
}
