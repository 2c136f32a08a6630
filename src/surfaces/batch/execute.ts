// Runs assigned operations, a few at a time, and reports on each in the manifest's order.
import type { BatchResult, BatchSummary } from "../../../generated/types.js";
import { type Context, getOrCreate, newCall } from "../../core/context.js";
import { awaitDelivery, onceDelivered } from "../../core/delivery.js";
import { asScoutlineError, errorEnvelope, exitStatusOf } from "../../core/errors.js";
import { sortedJson } from "../../core/json.js";
import { candidateFor, isSetUp } from "../../engine/setup.js";
import { invoke } from "../../operations/invoke.js";
import { configOf } from "../../store/config.js";
import { type Assigned, assign } from "./assign.js";
import { type Planned, spellInput } from "./manifest.js";
import { writeOutput } from "./output-file.js";

export interface BatchOptions {
  concurrency: number;
  failFast?: boolean;
  dryRun?: boolean;
  /** Why a dry run should find an operation not ready, apart from its provider. */
  problemWith?(operation: Planned): string | undefined;
}

type Outcome = Pick<BatchResult, "exitCode" | "servedBy" | "reason" | "stdout" | "stderr" | "durationMs">;
type Report = Pick<BatchSummary, "results" | "dryRun" | "failFast" | "interrupted">;

const resultOf = ({ name, command, provider }: Assigned, { exitCode, ...outcome }: Outcome): BatchResult => ({
  name,
  command,
  ok: exitCode === 0,
  exitCode,
  resolvedProvider: provider?.id,
  ...outcome,
});

async function rehearse(operations: Assigned[], { problemWith }: BatchOptions, ctx: Context): Promise<Report> {
  const config = await configOf(ctx);
  const providerProblem = ({ provider, prepared: { entry } }: Assigned): string | undefined => {
    if (!provider || !entry.capability || candidateFor(ctx, config, provider, entry.capability, true)) return undefined;
    return provider.open || isSetUp(ctx, config, provider) ? "capability not advertised" : "provider not configured";
  };
  const results = operations.map((operation) => {
    const problem = providerProblem(operation) ?? problemWith?.(operation);
    return resultOf(operation, { exitCode: problem ? 1 : 0, reason: problem ?? "ready", durationMs: 0 });
  });
  return { dryRun: true, results };
}

async function perform(
  { name, command, input, provider, sharedAt = provider, byRotation }: Assigned,
  batch: Context,
): Promise<Outcome> {
  const startedAt = batch.now();
  const lines: string[] = [];
  const ctx = newCall(batch, {
    provider: sharedAt?.id,
    assigned: byRotation,
    notice: (line) => lines.push(line),
    trace: batch.trace && ((line) => batch.trace?.(`${name}: ${line}`)),
    progress: undefined,
    stdin: undefined,
    spell: spellInput,
  });
  onceDelivered(batch, awaitDelivery(ctx));
  let answer: Omit<Outcome, "durationMs">;
  try {
    const stdout = JSON.stringify(await invoke(command, input as never, ctx));
    answer = { exitCode: ctx.outcome.failed ? 1 : 0, servedBy: ctx.served[0]?.provider, stdout };
  } catch (thrown) {
    const error = asScoutlineError(thrown);
    lines.push(JSON.stringify(errorEnvelope(error)));
    answer = { exitCode: exitStatusOf(error) };
  }
  return { ...answer, stderr: lines.join("\n") || undefined, durationMs: batch.now() - startedAt };
}

/** Identical operations, in the order of each group's first. One run serves a whole group, cached or not. */
function twinsIn(operations: Assigned[]): [Assigned, ...Assigned[]][] {
  const groups = new Map<string, Assigned[]>();
  for (const operation of operations) {
    const { prepared, provider, sharedAt = provider } = operation;
    getOrCreate(groups, sortedJson([prepared.name, prepared.input, sharedAt?.id]), () => []).push(operation);
  }
  return [...groups.values()] as [Assigned, ...Assigned[]][];
}

async function performAll(operations: Assigned[], options: BatchOptions, ctx: Context): Promise<Report> {
  const finished = new Map<Assigned, BatchResult>();
  const queue = twinsIn(operations).values();
  let failures = 0;
  const showProgress = (): void =>
    ctx.progress?.({
      state: failures ? `${failures} failed` : "running",
      done: finished.size,
      total: operations.length,
    });
  const hasFailedFast = (): boolean => Boolean(options.failFast) && failures > 0;
  const work = async (): Promise<void> => {
    for (const twins of queue) {
      if (ctx.signal?.aborted || hasFailedFast()) return;
      const outcome = await perform(twins[0], ctx);
      if (outcome.exitCode !== 0) failures += twins.length;
      for (const operation of twins) {
        const { output } = operation;
        const result = resultOf(operation, outcome);
        const isWritten = result.ok && output !== undefined;
        const outputWriteError = isWritten ? await writeOutput(output, outcome.stdout ?? "") : undefined;
        finished.set(operation, isWritten ? { ...result, output, outputWriteError } : result);
      }
      showProgress();
    }
  };
  showProgress();
  await Promise.all(Array.from({ length: options.concurrency }, work));

  const interrupted = ctx.signal?.aborted || undefined;
  const notRun = { exitCode: 1, stderr: `not run (${interrupted ? "interrupted" : "--fail-fast"})`, durationMs: 0 };
  return {
    failFast: (!interrupted && hasFailedFast()) || undefined,
    interrupted,
    results: operations.map((operation) => finished.get(operation) ?? resultOf(operation, notRun)),
  };
}

export async function execute(planned: Planned[], options: BatchOptions, ctx: Context): Promise<BatchSummary> {
  const startedAt = ctx.now();
  const report = await (options.dryRun ? rehearse : performAll)(await assign(planned, ctx), options, ctx);
  const ok = report.results.filter((result) => result.ok).length;
  const failed = planned.length - ok;
  ctx.outcome.failed = failed > 0;
  const { concurrency } = options;
  return {
    schemaVersion: 1,
    total: planned.length,
    ok,
    failed,
    durationMs: ctx.now() - startedAt,
    concurrency,
    ...report,
  };
}
