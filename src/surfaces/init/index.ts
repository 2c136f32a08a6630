import { readFileSync, writeFileSync } from "node:fs";
import type { Context } from "../../core/context.js";
import { findVariable } from "../../core/env.js";
import { asScoutlineError } from "../../core/errors.js";
import type { Operation } from "../../operations/invoke.js";
import { type Config, configPath, readConfig } from "../../store/config.js";
import { updateConfig } from "../../store/config-update.js";
import { Cancelled, confirm } from "./ask.js";
import { askFresh, KEYED_PROVIDERS } from "./fresh.js";
import { runMenu, storedProviders } from "./menu.js";

function withoutTerminal({ env }: Context): string {
  const set = KEYED_PROVIDERS.flatMap(({ auth }) => findVariable(env, auth?.env)?.name ?? []);
  const all = KEYED_PROVIDERS.map(({ auth }) => auth?.env[0]);
  return [
    "scoutline init asks questions, so it needs a terminal.",
    `Without one, put keys in environment variables: ${all.join(", ")}.`,
    set.length > 0 ? `Set already: ${set.join(", ")}.` : "None is set.",
  ].join("\n");
}

async function repair(ctx: Context, problem: unknown): Promise<void> {
  const path = configPath(ctx);
  const backup = `${path}.corrupt-${ctx.now()}.bak`;
  ctx.notice(`✗ ${asScoutlineError(problem).message}`);
  if (!(await confirm("Keep a backup of that file and start anew?", false))) throw new Cancelled();
  // The backup too waits for the last answer, so that Ctrl-C leaves everything as it was.
  await updateConfig(ctx, await askFresh(ctx, { version: 1 }), async () => {
    writeFileSync(backup, readFileSync(path), { mode: 0o600, flag: "wx", flush: true });
    return { version: 1 };
  });
  ctx.notice(`  The old file is now ${backup}`);
}

function summary(ctx: Context, config: Config): string {
  const keys = storedProviders(config).map(
    ({ id }) => `${id}${config.providers?.[id]?.verification?.status === "unverified" ? " (unverified)" : ""}`,
  );
  const routes = Object.entries(config.routing ?? {}).map(([capability, ids]) => `${capability}: ${ids}`);
  return [
    `Settings are in ${configPath(ctx)}`,
    `  Keys      ${keys.join(", ") || "none"}`,
    `  Fallback  ${config.fallbackEnabled === false ? "off" : "on"}`,
    `  Routing   ${routes.join("; ") || "by quota, then in the usual order"}`,
    "`scoutline doctor` shows what works.",
  ].join("\n");
}

async function converse(ctx: Context): Promise<void> {
  let config: Config;
  try {
    config = await readConfig(ctx);
  } catch (problem) {
    return repair(ctx, problem);
  }
  return storedProviders(config).length > 0 ? runMenu(ctx) : updateConfig(ctx, await askFresh(ctx, config));
}

export const run: Operation<"init"> = async (_, ctx) => {
  const stop = (words: string): undefined => {
    ctx.notice(words);
    ctx.outcome.failed = true;
  };
  if (!ctx.stdin?.().isTTY) return stop(withoutTerminal(ctx));
  try {
    await converse(ctx);
    return summary(ctx, await readConfig(ctx));
  } catch (error) {
    if (error instanceof Cancelled) return stop("Cancelled.");
    // `init` exits 1 when it cannot write, where other commands exit 3.
    return stop(`✗ ${asScoutlineError(error).message}`);
  }
};
