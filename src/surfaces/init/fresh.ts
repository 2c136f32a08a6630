// The first-time questions. They only gather answers: the caller writes them, once, at the end.
import { CAPABILITIES, PROVIDERS } from "../../../generated/registry.js";
import type { Context } from "../../core/context.js";
import type { Provider } from "../../core/contract.js";
import { setRoute } from "../../operations/config.js";
import type { Config, ProviderConfig } from "../../store/config.js";
import { type Choice, confirm, pickSome } from "./ask.js";
import { askForKey } from "./key.js";

export type Change = (config: Config) => void;

const SHORT_NAMES: Record<string, string> = {
  reader: "read",
  "repository-exploration": "repo",
  quota: "",
  diagnostics: "",
};

export const KEYED_PROVIDERS = PROVIDERS.filter(({ auth }) => auth);

export function choiceOf(provider: Provider): Choice<Provider> {
  const offered = Object.keys(CAPABILITIES).filter((id) => id in provider.capabilities);
  const uses = new Set(offered.map((id) => SHORT_NAMES[id] ?? id.split(".")[0]).filter(Boolean));
  return { title: provider.label, description: [...uses].join(", "), value: provider };
}

export const storeKey =
  ({ id }: Provider, entry: ProviderConfig): Change =>
  (config) => {
    config.providers = { ...config.providers, [id]: { ...config.providers?.[id], ...entry } };
  };

export async function askFallback({ fallbackEnabled = true }: Config): Promise<Change> {
  const wanted = await confirm("When a provider fails, try the next one?", fallbackEnabled);
  return (config) => Object.assign(config, { fallbackEnabled: wanted });
}

const readers = ({ routing }: Config): string[] => (Array.isArray(routing?.reader) ? routing.reader : []);

export async function askLocalReader(current: Config): Promise<Change> {
  const [first = "local"] = readers(current);
  const wanted = await confirm(
    "Read pages on this machine first? It is free; a provider reads those that it cannot.",
    first === "local",
  );
  return (config) => {
    if (wanted === (readers(config)[0] === "local")) return;
    const ids = [...(wanted ? ["local"] : []), ...readers(config).filter((id) => id !== "local")];
    setRoute(config, "reader", ids.length > 0 ? ids : undefined);
  };
}

async function pickProviders(): Promise<Provider[]> {
  for (;;) {
    const picked = await pickSome("Which providers do you want to set up?", KEYED_PROVIDERS.map(choiceOf));
    if (
      picked.length > 0 ||
      (await confirm("Go on with none? Search, read, crawl, map and repo work without a key.", false))
    )
      return picked;
  }
}

export async function askFresh(ctx: Context, current: Config): Promise<Change> {
  const changes: Change[] = [];
  for (const provider of await pickProviders()) {
    const entry = await askForKey(ctx, provider);
    if (entry) changes.push(storeKey(provider, entry));
  }
  changes.push(await askFallback(current), await askLocalReader(current));
  return (config) => {
    for (const change of changes) change(config);
  };
}
