import type { CapabilityId } from "../../generated/ids.js";
import { CAPABILITIES, PROVIDERS } from "../../generated/registry.js";
import type { DoctorReport, DoctorRow } from "../../generated/types.js";
import { type Context, newCall } from "../core/context.js";
import type { Provider } from "../core/contract.js";
import { plural, size } from "../core/text.js";
import { attempt } from "../engine/attempt.js";
import { cooldownOf } from "../engine/cooldown.js";
import { refreshSnapshots } from "../engine/quota-refresh.js";
import { lineUp, pinnedProvider } from "../engine/select.js";
import { runTask } from "../engine/session.js";
import { type Candidate, candidateFor, isLocal, isSetUp, keyOf } from "../engine/setup.js";
import { configOf, readConfig } from "../store/config.js";
import { updateConfig } from "../store/config-update.js";
import { readSnapshots, SNAPSHOT_FRESH_MS } from "../store/quota-snapshots.js";
import { stats } from "./cache.js";
import type { Operation } from "./invoke.js";
import { effectiveProvider, reportFailure } from "./report.js";

type Verdict = Pick<DoctorRow, "status" | "reason" | "error">;

/** Marks a stored key as verified, if it is the one that has just passed. */
async function promote(ctx: Context, { provider, key }: Candidate): Promise<void> {
  const stored = (await configOf(ctx)).providers?.[provider.id];
  if (stored?.verification?.status !== "unverified" || stored.apiKey?.trim() !== key) return;
  await updateConfig(ctx, ({ providers }) => {
    const entry = providers?.[provider.id];
    if (entry && entry.apiKey === stored.apiKey) entry.verification = { status: "verified", checkedAt: ctx.now() };
  }).catch((error) => ctx.notice(`⚠ ${error.message}`));
}

async function examine(ctx: Context, provider: Provider, noTools?: boolean): Promise<Verdict> {
  const config = await configOf(ctx);
  if (isLocal(provider)) return { status: "ok" };
  if (!isSetUp(ctx, config, provider)) return { status: "skipped", reason: "not-configured" };
  const candidate = candidateFor(ctx, config, provider, "diagnostics");
  if (noTools || !candidate) return { status: "skipped", reason: "tools-disabled" };
  try {
    await attempt(ctx, candidate, {}, (session) => runTask(session, "check", {}));
  } catch (error) {
    return { status: "error", error: await reportFailure(error, ctx) };
  }
  await Promise.all([promote(ctx, candidate), candidate.key && refreshSnapshots(ctx, [candidate], 0)]);
  return { status: "ok" };
}

async function rowOf(ctx: Context, provider: Provider, noTools?: boolean): Promise<DoctorRow> {
  const verdict = await examine(ctx, provider, noTools);
  const config = await readConfig(ctx);
  const observedAt = readSnapshots(ctx)[provider.id]?.observedAt || undefined;
  const cooldown = cooldownOf(ctx, { provider, key: keyOf(ctx, config, provider) });
  return {
    provider: provider.id,
    configured: isLocal(provider) || isSetUp(ctx, config, provider),
    capabilities: Object.keys(CAPABILITIES).filter((capability) => capability in provider.capabilities),
    pending: provider.pending,
    ...verdict,
    quota: {
      source: observedAt ? "snapshot" : "none",
      observedAt,
      authoritative: ctx.now() - (observedAt ?? 0) <= SNAPSHOT_FRESH_MS,
    },
    verification: config.providers?.[provider.id]?.verification,
    cooldown: cooldown && { until: cooldown.until, code: cooldown.code },
  };
}

function capabilityMatrix(ctx: Context): Promise<DoctorReport["capabilityMatrix"]> {
  const now = newCall(ctx);
  return Promise.all(
    (Object.keys(CAPABILITIES) as CapabilityId[]).map(async (capability) => ({
      capability,
      providers: PROVIDERS.filter(({ capabilities }) => capabilities[capability]).map(({ id }) => id),
      usable: (await lineUp(now, { capability })).candidates.map(({ provider }) => provider.id),
    })),
  );
}

async function cacheSummary(ctx: Context): Promise<string> {
  const { enabled, dir, responseCache, toolCache } = await stats({}, ctx);
  const responses = `${plural(responseCache.entries, "response")} (${size(responseCache.totalBytes)})`;
  return enabled
    ? `enabled: ${responses} and ${plural(toolCache.entries, "tool list")} (${size(toolCache.totalBytes)}) in ${dir}`
    : "disabled";
}

export const run: Operation<"doctor"> = async ({ noTools }, ctx) => {
  // A mistyped provider is refused before anything is sent.
  await pinnedProvider(ctx);
  const providers = await Promise.all(PROVIDERS.map((provider) => rowOf(ctx, provider, noTools)));
  const { id, problem } = await effectiveProvider(ctx);
  return {
    schemaVersion: 2,
    effectiveProvider: id,
    capabilityMatrix: await capabilityMatrix(ctx),
    routing: (await configOf(ctx)).routing,
    node: { version: process.version, visionMcpCompatible: Number.parseInt(process.versions.node, 10) >= 22 },
    providers,
    cache: { summary: await cacheSummary(ctx) },
    problem: problem && (await reportFailure(problem, ctx)),
  };
};
