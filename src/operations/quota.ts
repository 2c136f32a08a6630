import { PROVIDERS } from "../../generated/registry.js";
import type { QuotaFigures, QuotaRow } from "../../generated/types.js";
import type { Context } from "../core/context.js";
import type { Provider } from "../core/contract.js";
import { hasFault } from "../core/errors.js";
import { attempt } from "../engine/attempt.js";
import { fetchQuota } from "../engine/quota-refresh.js";
import { nobodySetUp, pinnedProvider, whyNot } from "../engine/select.js";
import { type Candidate, candidateFor, isSetUp } from "../engine/setup.js";
import { configOf } from "../store/config.js";
import { readSnapshots, SNAPSHOT_FRESH_MS, type Snapshot } from "../store/quota-snapshots.js";
import type { Operation } from "./invoke.js";
import { effectiveProvider, reportFailure } from "./report.js";

function figures(
  ctx: Context,
  { id }: Provider,
  source: "live" | "snapshot",
  { plan, categories, warnings, observedAt }: Snapshot,
): QuotaFigures {
  const authoritative = ctx.now() - observedAt <= SNAPSHOT_FRESH_MS;
  return { provider: id, status: "ok", plan, categories, warnings, quotaSource: { source, observedAt, authoritative } };
}

async function rowOf(ctx: Context, candidate: Candidate, { named }: { named: boolean }): Promise<QuotaRow> {
  const { provider, offer } = candidate;
  const snapshot = readSnapshots(ctx)[provider.id];
  const kept = snapshot?.observedAt ? figures(ctx, provider, "snapshot", snapshot) : undefined;
  const fresh = kept?.quotaSource.authoritative ? kept : undefined;
  if (offer.billed) {
    if (fresh || !named) return kept ?? { provider: provider.id, status: "none", reason: "needs-billed-request" };
    ctx.notice(`${provider.label} reports its limits only with a search, so this spends one request.`);
  }
  try {
    const counts = offer.billed ? "estimateUnits" : false;
    const quota = await attempt(ctx, candidate, { counts }, (session) => fetchQuota(ctx, candidate, session));
    return figures(ctx, provider, "live", { ...quota, observedAt: ctx.now() });
  } catch (error) {
    // Quota endpoints have tight limits of their own.
    if (fresh && hasFault(error, "rate")) return fresh;
    throw error;
  }
}

async function namedRow(ctx: Context, provider: Provider): Promise<QuotaRow> {
  const candidate = candidateFor(ctx, await configOf(ctx), provider, "quota");
  if (!candidate) throw whyNot(provider, "quota");
  return rowOf(ctx, candidate, { named: true });
}

async function allRows(ctx: Context): Promise<QuotaRow[]> {
  const config = await configOf(ctx);
  const providers = PROVIDERS.filter((provider) => isSetUp(ctx, config, provider));
  if (providers.length === 0) throw nobodySetUp("quota");
  return Promise.all(
    providers.map(async (provider): Promise<QuotaRow> => {
      const candidate = candidateFor(ctx, config, provider, "quota");
      // A self-hosted server with no key has no account.
      if (!candidate?.key) return { provider: provider.id, status: "none", reason: "no-capability" };
      return rowOf(ctx, candidate, { named: false }).catch(async (error) => ({
        provider: provider.id,
        status: "error",
        error: await reportFailure(error, ctx),
      }));
    }),
  );
}

export const run: Operation<"quota"> = async ({ allProviders }, ctx) => {
  const pin = await pinnedProvider(ctx);
  const providers = pin && !allProviders ? [await namedRow(ctx, pin)] : await allRows(ctx);
  return { schemaVersion: 1, effectiveProvider: (await effectiveProvider(ctx)).id, providers };
};
