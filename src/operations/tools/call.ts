// Calls one raw tool, for the `call` command and for scripts.
import type { CapabilityId } from "../../../generated/ids.js";
import type { InputOf } from "../../../generated/types.js";
import type { Context } from "../../core/context.js";
import { variable } from "../../core/env.js";
import { invalid, ScoutlineError } from "../../core/errors.js";
import { sha256 } from "../../core/hash.js";
import { isRecord, sortedJson } from "../../core/json.js";
import { LIMITS, nameLimit } from "../../core/limits.js";
import { maskValue } from "../../core/redact.js";
import { shareCall } from "../../core/shared-calls.js";
import { listOf, quote } from "../../core/text.js";
import { webUrl } from "../../core/url.js";
import { isPrivate, staysHome } from "../../engine/privacy.js";
import { secretsOf } from "../../engine/setup.js";
import { keyHash, readEntry, writeEntry } from "../../store/cache.js";
import { invoke } from "../invoke.js";
import { findTool, knownTools, type ToolChoice } from "./catalogue.js";
import { cachedTools, lookUp, noSuchTool } from "./discovery.js";
import { internalName, type Tool } from "./tool.js";
import { serversUrl, withServers, ZAI, zaiFor } from "./zai.js";

const HOUR_MS = 3_600_000;
const DEEPEST = 100;

/** Where the ledger counts each server's calls. */
const CAPABILITY_OF: Record<string, CapabilityId> = {
  search: "search",
  reader: "reader",
  zread: "repository-exploration",
};

type Arguments = Record<string, unknown>;

export interface ToolCallOptions extends ToolChoice {
  noCache?: boolean;
  /** Give the tool's name and the arguments, and send nothing. */
  dryRun?: boolean;
}

const nestsPast = (value: unknown, levels: number): boolean =>
  typeof value === "object" &&
  value !== null &&
  (levels === 0 || Object.values(value).some((part) => nestsPast(part, levels - 1)));

function checkedArguments(args: unknown): Arguments {
  if (!isRecord(args))
    throw invalid("A tool's arguments must be a JSON object", 'For example: {"url": "https://example.com/"}');
  if (nestsPast(args, DEEPEST)) throw invalid(`The arguments are nested more than ${DEEPEST} levels deep`);
  if (Buffer.byteLength(JSON.stringify(args)) <= LIMITS.input.bytes) return args;
  throw invalid(`The arguments are larger than ${nameLimit(LIMITS.input)}`);
}

/** A tool that the specs know needs no discovery. */
async function resolve(ctx: Context, name: string, options: ToolCallOptions): Promise<Tool> {
  await zaiFor(ctx);
  const tool =
    findTool([...(cachedTools(ctx) ?? []), ...knownTools(options)], name) ??
    (options.dryRun ? undefined : await lookUp(ctx, name, options));
  if (tool) return tool;
  const { message, help } = await noSuchTool(name, options);
  throw new ScoutlineError("API_ERROR", message, { help, statusCode: 400 });
}

function callVision(
  ctx: Context,
  { subcommand, fields }: NonNullable<Tool["vision"]>,
  args: Arguments,
): Promise<unknown> {
  const names = Object.keys(fields);
  const unknown = Object.keys(args).find((name) => !names.includes(name));
  if (unknown !== undefined) throw invalid(`The tool takes ${listOf(names, "and")}; got ${quote(unknown)}`);
  const input = { subcommand, ...Object.fromEntries(names.map((name) => [fields[name], args[name]])) };
  const spell = (field: string): string => names.find((name) => fields[name] === field) ?? field;
  return invoke("vision", input as InputOf<"vision">, { ...ctx, provider: ZAI.id, noFallback: true, spell });
}

async function refusePrivate(ctx: Context, { url }: Arguments): Promise<void> {
  if (url === undefined) return;
  const address = webUrl(typeof url === "string" ? url : JSON.stringify(url));
  if (!(await isPrivate(ctx, address))) return;
  throw staysHome(address, ZAI.label).with({ help: "`scoutline read` reads it from this machine." });
}

/** An empty answer, or text where JSON belongs, may be a passing fault. */
function worthKeeping({ outputs }: Tool, result: unknown): boolean {
  if (typeof result === "string") return result !== "" && (outputs.type ?? "string") === "string";
  return Array.isArray(result) ? result.length > 0 : isRecord(result) && result.content !== "";
}

async function callRemote(ctx: Context, tool: Tool, args: Arguments, { noCache }: ToolCallOptions): Promise<unknown> {
  const candidate = await zaiFor(ctx, CAPABILITY_OF[tool.server]);
  const command = internalName(tool);
  const request = sha256(sortedJson({ command, args, base: serversUrl(ctx) }));
  const entryName = `${command}.${keyHash(candidate.key).slice(0, 12)}.${request.slice(0, 24)}.json`;
  const caches = !noCache && args.no_cache !== true;
  const entry = caches && readEntry(ctx, entryName, args.search_recency_filter === "oneDay" ? HOUR_MS : undefined);
  ctx.served.push({ provider: ZAI.id, cached: Boolean(entry), ageMs: entry ? entry.ageMs : undefined });
  if (entry) return entry.data;
  await refusePrivate(ctx, args);
  return shareCall(ctx, `${entryName} ${caches}`, async (own) => {
    const answer = await withServers(own, candidate, (client) => client.callTool(tool.server, tool.name, args));
    const result = maskValue(answer, await secretsOf(own));
    if (caches && worthKeeping(tool, result)) writeEntry(own, entryName, result);
    return result;
  });
}

function retryPolicy({ env }: Context, { vision }: Tool): Context["retry"] {
  const figure = (...names: string[]): number | undefined => {
    const value = Number(variable(env, ...names));
    return Number.isSafeInteger(value) && value >= 0 ? value : undefined;
  };
  return {
    count: vision ? figure("ZAI_MCP_VISION_RETRY_COUNT", "Z_AI_RETRY_COUNT") : figure("ZAI_MCP_RETRY_COUNT"),
    baseMs: figure("ZAI_MCP_RETRY_BASE_MS"),
    maxMs: figure("ZAI_MCP_RETRY_MAX_MS"),
    jitterMs: figure("ZAI_MCP_RETRY_JITTER_MS"),
  };
}

/** The tool's own result, with JSON text parsed. A failure that the tool reports is thrown. */
export async function callTool(
  ctx: Context,
  name: string,
  given: unknown,
  options: ToolCallOptions = {},
): Promise<unknown> {
  const args = checkedArguments(given);
  const tool = await resolve(ctx, name, options);
  if (options.dryRun) return { tool: internalName(tool), args };
  const tuned = { ...ctx, retry: retryPolicy(ctx, tool) };
  return tool.vision ? callVision(tuned, tool.vision, args) : callRemote(tuned, tool, args, options);
}
