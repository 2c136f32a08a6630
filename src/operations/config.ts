import type { CapabilityId } from "../../generated/ids.js";
import { CAPABILITIES } from "../../generated/registry.js";
import { type Context, newCall } from "../core/context.js";
import { invalid, type ScoutlineError } from "../core/errors.js";
import { MASK } from "../core/redact.js";
import { didYouMean } from "../core/suggest.js";
import { commaList, plural, quote } from "../core/text.js";
import { configuredArms } from "../engine/fan-out.js";
import { nameOf } from "../engine/route.js";
import { capabilityNamed, findProvider, providerNamed } from "../engine/setup.js";
import { type Config, configOf } from "../store/config.js";
import { updateConfig } from "../store/config-update.js";
import type { Operation } from "./invoke.js";

const SWITCHES = ["fallbackEnabled", "fanout", "keyless"] as const;
const SECRET_NAME = /^(authorization|(x-)?api[-_]?key|(access_)?token)$|_(api_key|token)$/i;

type Key =
  | { table?: undefined; name: (typeof SWITCHES)[number] | "routing" | "providers" }
  | { table: "routing"; name: CapabilityId }
  | { table: "providers"; name: string };

const keysStayOut = (): ScoutlineError =>
  invalid(
    "Provider entries cannot be changed here, since keys must not go on a command line",
    "Use `scoutline init`, or the provider's variable.",
  );

async function parseKey(typed: string, { writing }: { writing: boolean }): Promise<Key> {
  const [, head = "", rest] = /^([^.]*)(?:\.(.*))?$/s.exec(typed.trim()) ?? [];
  if (head === "providers" && writing) throw keysStayOut();
  if (head === "routing" && rest !== undefined)
    return { table: head, name: await capabilityNamed(rest, "The capability after routing.") };
  if (head === "providers" && rest !== undefined)
    return { table: head, name: (await providerNamed(rest, "The provider after providers.")).id };
  const known = [...SWITCHES, "routing", "providers"] as const;
  const name = known.find((setting) => setting === typed.trim());
  if (name) return { name };
  throw invalid(
    `KEY must be ${SWITCHES.join(", ")}, routing or routing.CAPABILITY; got ${quote(typed)}`,
    didYouMean(typed, known),
  );
}

const valueIn = (config: Config, key: Key): unknown => (key.table ? config[key.table]?.[key.name] : config[key.name]);

function warnOfIgnored({ providers = {}, routing = {} }: Config, { notice }: Context): void {
  for (const id of Object.keys(providers).filter((id) => !findProvider(id)))
    notice(`⚠ providers.${id} is no known provider, and is ignored.`);
  for (const [capability, ids] of Object.entries(routing)) {
    const usable = Object.hasOwn(CAPABILITIES, capability) && Array.isArray(ids);
    const unknown = usable ? ids.filter((id) => !findProvider(String(id).trim().toLowerCase())) : [];
    if (!usable) notice(`⚠ routing.${capability} is not a capability with a list of providers, and is ignored.`);
    else if (unknown.length > 0) notice(`⚠ routing.${capability} names ${quote(unknown)}, which is ignored.`);
  }
}

/** The ids of a comma list that a user typed, lower-cased and without repeats. */
export async function providerList(text: string): Promise<string[]> {
  const names = commaList(text.replace(/(?<=\w) +(?=\w)/g, ","));
  if (names.length === 0) throw invalid(`VALUE must name at least one provider; got ${quote(text)}`);
  const providers = await Promise.all(names.map((name) => providerNamed(name, "Each provider")));
  return [...new Set(providers.map(({ id }) => id))];
}

export function setRoute(config: Config, capability: string, ids: string[] | undefined): void {
  const routes = Object.entries({ ...config.routing, [capability]: ids }).filter(([, value]) => value !== undefined);
  config.routing = routes.length > 0 ? Object.fromEntries(routes) : undefined;
}

function switchValue(name: string, typed: string): boolean | "auto" {
  const value = typed.trim().toLowerCase();
  if (value === "true" || value === "false") return value === "true";
  if (name === "keyless" && value === "auto") return value;
  throw invalid(`${name} must be ${name === "keyless" ? "auto, " : ""}true or false; got ${quote(typed)}`);
}

async function noticeFanOutCost(ctx: Context): Promise<void> {
  const ids = (await configuredArms(newCall(ctx))).map(nameOf);
  ctx.notice(
    ids.length > 0
      ? `Every search now goes to ${plural(ids.length, "provider")}, and each counts it: ${ids.join(", ")}.`
      : "Fan-out is on, but no provider is eligible for search yet.",
  );
}

export const get: Operation<"config get"> = async ({ key }, ctx) => {
  const parsed = key === undefined ? undefined : await parseKey(key, { writing: false });
  const config = await configOf(ctx);
  warnOfIgnored(config, ctx);
  const value = parsed ? (valueIn(config, parsed) ?? null) : config;
  return JSON.parse(JSON.stringify(value, (name, item) => (SECRET_NAME.test(name) ? MASK : item)));
};

export const set: Operation<"config set"> = async (input, ctx) => {
  const key = await parseKey(input.key, { writing: true });
  if (key.name === "routing")
    throw invalid(
      "routing is set one capability at a time",
      "For example: scoutline config set routing.search exa,tavily",
    );
  const value = key.table ? await providerList(input.value) : switchValue(key.name, input.value);
  await updateConfig(ctx, (config) =>
    Array.isArray(value) ? setRoute(config, key.name, value) : Object.assign(config, { [key.name]: value }),
  );
  if (key.name === "fanout" && value) await noticeFanOutCost(ctx);
  return { path: input.key.trim(), value };
};

export const unset: Operation<"config unset"> = async (input, ctx) => {
  const key = await parseKey(input.key, { writing: true });
  if (valueIn(await configOf(ctx), key) === undefined)
    throw invalid(`${input.key} is not set`, "`scoutline config get` shows what is.");
  await updateConfig(ctx, (config) => (key.table ? setRoute(config, key.name, undefined) : delete config[key.name]));
  return { path: input.key.trim() };
};
