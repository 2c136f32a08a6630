// For a set-up that exists: one change at a time, each saved at once.
import type { Context } from "../../core/context.js";
import type { Provider } from "../../core/contract.js";
import { ScoutlineError } from "../../core/errors.js";
import { capabilityNamed } from "../../engine/setup.js";
import { providerList, setRoute } from "../../operations/config.js";
import { type Config, readConfig } from "../../store/config.js";
import { updateConfig } from "../../store/config-update.js";
import { Cancelled, confirm, line, pickOne } from "./ask.js";
import { askFallback, askFresh, askLocalReader, type Change, choiceOf, KEYED_PROVIDERS, storeKey } from "./fresh.js";
import { askForKey } from "./key.js";

type Action = (ctx: Context, config: Config) => Promise<Change | undefined>;

export const storedProviders = ({ providers }: Config): Provider[] =>
  KEYED_PROVIDERS.filter(({ id }) => providers?.[id]?.apiKey || providers?.[id]?.onboarded);

const newProviders = (config: Config): Provider[] =>
  KEYED_PROVIDERS.filter((provider) => !storedProviders(config).includes(provider));

const keyAction =
  (among: (config: Config) => Provider[], replacing: boolean): Action =>
  async (ctx, config) => {
    const provider = await pickOne("Which provider?", among(config).map(choiceOf));
    const entry = await askForKey(ctx, provider, { replacing });
    return entry && storeKey(provider, entry);
  };

const removeProvider: Action = async (_, config) => {
  const { id, label } = await pickOne("Which provider?", storedProviders(config).map(choiceOf));
  return (await confirm(`Remove ${label} and its stored key?`, false))
    ? ({ providers = {} }) => delete providers[id]
    : undefined;
};

const editRouting: Action = async (ctx, { routing = {} }) => {
  for (const [capability, ids] of Object.entries(routing)) ctx.notice(`  ${capability}: ${ids}`);
  ctx.notice("  Write lines such as `search: exa,tavily`. An empty list removes an entry; a blank line ends.");
  const routes = new Map<string, string[] | undefined>();
  for (let typed = await line("Route"); typed; typed = await line("Route")) {
    const [name = "", list] = typed.split(":");
    try {
      if (list === undefined) ctx.notice("  ⚠ Skipped: the line has no colon.");
      else
        routes.set(
          await capabilityNamed(name.trim(), "The capability"),
          list.trim() ? await providerList(list) : undefined,
        );
    } catch (error) {
      if (!(error instanceof ScoutlineError)) throw error;
      ctx.notice(`  ⚠ Skipped. ${error.message}`);
    }
  }
  if (routes.size === 0) return undefined;
  return (config) => {
    for (const [capability, ids] of routes) setRoute(config, capability, ids);
  };
};

function actionsFor(config: Config): { title: string; value: Action | "done" }[] {
  const [anyStored, anyNew] = [storedProviders(config).length > 0, newProviders(config).length > 0];
  const actions: [string, Action | "done" | false][] = [
    ["Edit a key", anyStored && keyAction(storedProviders, true)],
    ["Remove a provider", anyStored && removeProvider],
    ["Add a provider", anyNew && keyAction(newProviders, false)],
    ["Change fallback", (_, current) => askFallback(current)],
    ["Edit routing", editRouting],
    ["Prefer the free local reader, or not", (_, current) => askLocalReader(current)],
    ["Go through the first-time questions again", askFresh],
    ["Done", "done"],
  ];
  return actions.flatMap(([title, value]) => (value ? [{ title, value }] : []));
}

export async function runMenu(ctx: Context): Promise<void> {
  for (;;) {
    const config = await readConfig(ctx);
    const names = storedProviders(config).map(({ label }) => label);
    const action = await pickOne(`Set up: ${names.join(", ") || "no provider"}. What next?`, actionsFor(config));
    if (action === "done") return;
    try {
      const change = await action(ctx, config);
      if (change) await updateConfig(ctx, change);
      ctx.notice(change ? "  ✓ Saved." : "  Nothing changed.");
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
      ctx.notice("  Nothing changed.");
    }
  }
}
