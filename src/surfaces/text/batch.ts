import type { BatchResult, BatchSummary } from "../../../generated/types.js";
import type { ErrorEnvelope } from "../../core/errors.js";
import { tryJson } from "../../core/json.js";
import { oneLine, plural, stripControls } from "../../core/text.js";
import { duration } from "./format.js";
import type { TextForms, View } from "./view.js";

const elapsed = (ms: number): string => (ms < 1000 ? `${ms} ms` : duration(ms));

function remark({ ok, reason, stderr = "", output, outputWriteError, durationMs }: BatchResult): string {
  if (reason) return reason;
  if (outputWriteError) return `not written: ${outputWriteError}`;
  if (ok) return elapsed(durationMs) + (output ? `  → ${output}` : "");
  const envelope = tryJson(stderr.slice(stderr.lastIndexOf("\n") + 1)) as ErrorEnvelope | undefined;
  return envelope ? oneLine(stripControls(`${envelope.code}: ${envelope.error}. ${envelope.help ?? ""}`)) : stderr;
}

/** A line for each operation. Only a person gets it: the other modes keep the results, and so stay JSON. */
export function batchReport(summary: BatchSummary, { mode, paint }: View): string | undefined {
  if (mode !== "tty") return undefined;
  const { results, total, ok, failed, dryRun, interrupted, durationMs } = summary;
  const column = (text: (result: BatchResult) => string): ((result: BatchResult) => string) => {
    const width = results.reduce((widest, result) => Math.max(widest, text(result).length), 0);
    return (result) => text(result).padEnd(width);
  };
  const name = column((result) => result.name);
  const command = column((result) => result.command);
  const provider = column((result) => result.servedBy ?? result.resolvedProvider ?? "");
  const lines = results.map((result) => {
    const mark = !result.ok ? paint.red("✗") : result.outputWriteError ? paint.yellow("!") : paint.green("✓");
    return `${mark} ${paint.bold(name(result))}  ${command(result)}  ${paint.cyan(provider(result))}  ${remark(result)}`;
  });
  const tally = dryRun
    ? `${ok} of ${plural(total, "operation")} ready. Nothing was sent.`
    : `${interrupted ? "Interrupted: " : ""}${ok} succeeded, ${failed} failed, in ${elapsed(durationMs)}.`;
  const isUnseen = results.some((result) => result.stdout && !result.output);
  const hint = isUnseen ? [paint.dim('For the results themselves add -O data, or give each an "output" file.')] : [];
  return [...lines, "", tally, ...hint].join("\n");
}

export default { batch: batchReport } satisfies TextForms;
