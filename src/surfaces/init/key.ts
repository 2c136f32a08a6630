// Gets one provider's key from the user, and checks it while it is in memory only.
import type { Context } from "../../core/context.js";
import type { Provider } from "../../core/contract.js";
import { findVariable } from "../../core/env.js";
import { asScoutlineError, hasFault, type ScoutlineError } from "../../core/errors.js";
import { maskDiagnostic } from "../../core/redact.js";
import { openSession, runTask } from "../../engine/session.js";
import type { ProviderConfig } from "../../store/config.js";
import { confirm, secret } from "./ask.js";

async function probe(ctx: Context, provider: Provider, key: string): Promise<ScoutlineError | undefined> {
  const offer = provider.capabilities.diagnostics;
  try {
    // Not through `attempt`, which would write about this key to disk.
    if (offer)
      await runTask(
        await openSession(ctx, { provider, capability: "diagnostics", offer, key, free: false }),
        "check",
        {},
      );
    return undefined;
  } catch (error) {
    return asScoutlineError(error);
  }
}

const typeKey = (provider: Provider): Promise<string> => secret(`${provider.label} key (blank to skip)`);

async function firstKey(ctx: Context, provider: Provider, { replacing }: { replacing: boolean }): Promise<string> {
  const { label, auth, signUp } = provider;
  const found = findVariable(ctx.env, auth?.env);
  if (found) {
    ctx.notice(`  ${found.name} is set, and wins over a stored key for as long as it is.`);
    if (!replacing && (await confirm(`Store the key from ${found.name}?`, true))) return found.value;
  }
  if (replacing || (await confirm(`Do you have a key for ${label}?`, true))) return typeKey(provider);
  ctx.notice(`  Get one${signUp ? ` at ${signUp}` : ""}, then run \`scoutline init\` again.`);
  return "";
}

/** The entry to store for a provider, or undefined if the user skips it. */
export async function askForKey(
  ctx: Context,
  provider: Provider,
  options = { replacing: false },
): Promise<ProviderConfig | undefined> {
  for (let apiKey = await firstKey(ctx, provider, options); apiKey; apiKey = await typeKey(provider)) {
    ctx.notice("  Checking it, which costs nothing…");
    const error = await probe(ctx, provider, apiKey);
    const checkedAt = ctx.now();
    ctx.notice(error ? `  ✗ ${maskDiagnostic(error.message, [apiKey])}` : `  ✓ ${provider.label} accepts the key.`);
    if (!error) return { apiKey, onboarded: true, verification: { status: "verified", checkedAt } };
    if (hasFault(error, "auth", "request") || /\s/.test(apiKey)) continue;
    const offline = hasFault(error, "network", "timeout");
    if (!(await confirm("Store it anyway, unverified?", offline))) return undefined;
    const reason = offline ? "network-deferred" : "unknown-probe-failure";
    return { apiKey, onboarded: true, verification: { status: "unverified", checkedAt, reason } };
  }
}
