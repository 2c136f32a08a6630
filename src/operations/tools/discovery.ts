// The tools that Z.AI's servers list today, kept in the cache root's tools/ folder.
import { join } from "node:path";
import type { Context } from "../../core/context.js";
import { switchVariable } from "../../core/env.js";
import { asScoutlineError } from "../../core/errors.js";
import { sha256 } from "../../core/hash.js";
import { isRecord } from "../../core/json.js";
import { maskValue } from "../../core/redact.js";
import { quote } from "../../core/text.js";
import { secretsOf } from "../../engine/setup.js";
import { cacheSettings } from "../../store/cache.js";
import { quietly, readJson, writeAtomic } from "../../store/files.js";
import { findTool, knownTools, type ToolChoice } from "./catalogue.js";
import { publicName, type Tool } from "./tool.js";
import { serversUrl, withServers, zaiFor } from "./zai.js";

const FILE_VERSION = 2;

/** A tool's name becomes part of a cache file's name. */
const TOOL_NAME = /^[\w.-]{1,128}$/;

function cachePath(ctx: Context): string | undefined {
  const { enabled, root } = cacheSettings(ctx);
  if (!enabled || switchVariable(ctx.env, "ZAI_MCP_TOOL_CACHE") === false) return undefined;
  return join(root, "tools", `tools-${sha256(serversUrl(ctx)).slice(0, 16)}.json`);
}

const isTool = (value: unknown): value is Tool =>
  isRecord(value) && typeof value.server === "string" && typeof value.name === "string";

export function cachedTools(ctx: Context): Tool[] | undefined {
  const path = cachePath(ctx);
  const file = path && readJson(path);
  if (!isRecord(file) || file.version !== FILE_VERSION || !Array.isArray(file.tools)) return undefined;
  const ageMs = ctx.now() - Number(file.timestamp);
  return ageMs >= 0 && ageMs <= cacheSettings(ctx).ttlMs && file.tools.every(isTool) ? file.tools : undefined;
}

async function listedBy(ctx: Context, server: string): Promise<Tool[]> {
  const listed = await withServers(ctx, await zaiFor(ctx), (client) => client.listTools(server));
  const known = knownTools().filter((tool) => tool.server === server);
  return listed
    .filter(({ name }) => TOOL_NAME.test(name))
    .map(({ name, description, inputSchema, outputSchema }) => ({
      server,
      name,
      description: typeof description === "string" ? description : "",
      inputs: inputSchema ?? {},
      outputs: outputSchema ?? findTool(known, name)?.outputs ?? {},
    }));
}

/** One server's failure leaves the others' tools usable, but a list with a gap is not kept. */
async function discover(ctx: Context): Promise<Tool[]> {
  const servers = [...new Set(knownTools({ noVision: true }).map(({ server }) => server))];
  const answers = await Promise.all(servers.map((server) => listedBy(ctx, server).catch(asScoutlineError)));
  const failures = answers.flatMap((answer, index) =>
    Array.isArray(answer) ? [] : { server: servers[index], error: answer },
  );
  const fatal = failures.find(({ error }) => !error.fault || failures.length === servers.length);
  if (fatal) throw fatal.error;
  for (const { server, error } of failures) ctx.notice(`⚠ zai: the ${server} tools are left out: ${error.message}`);
  const tools = maskValue(
    answers.flatMap((answer) => (Array.isArray(answer) ? answer : [])),
    await secretsOf(ctx),
  );
  const path = cachePath(ctx);
  if (path && failures.length === 0 && tools.length > 0) {
    quietly(() => writeAtomic(path, JSON.stringify({ version: FILE_VERSION, timestamp: ctx.now(), tools })));
  }
  return tools;
}

const visionTools = (choice: ToolChoice): Tool[] => knownTools(choice).filter(({ vision }) => vision);

export async function allTools(ctx: Context, choice: ToolChoice): Promise<Tool[]> {
  await zaiFor(ctx);
  return [...(cachedTools(ctx) ?? (await discover(ctx))), ...visionTools(choice)];
}

/** A name that the cached list lacks has the servers asked again. */
export async function lookUp(ctx: Context, name: string, choice: ToolChoice): Promise<Tool | undefined> {
  await zaiFor(ctx);
  return findTool([...(cachedTools(ctx) ?? []), ...visionTools(choice)], name) ?? findTool(await discover(ctx), name);
}

export async function noSuchTool(name: string, choice: ToolChoice): Promise<{ message: string; help: string }> {
  const { didYouMean } = await import("../../core/suggest.js");
  const names = knownTools(choice).map((tool) => (name.includes(".") ? publicName(tool) : tool.name));
  return {
    message: `Z.AI has no tool named ${quote(name)}`,
    help: didYouMean(name, names) ?? "`scoutline tools` lists them.",
  };
}
