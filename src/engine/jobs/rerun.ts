import type { Context } from "../../core/context.js";
import { maskDiagnostic } from "../../core/redact.js";
import { shellOperand, shellWord } from "../../core/shell.js";
import { stripControls } from "../../core/text.js";
import { idOf, isOnDisk, type Job } from "../../store/jobs.js";
import { secretsOf } from "../setup.js";
import { defaultsOf, type JobOrder } from "./order.js";
import { jobsCommand } from "./steps.js";

function flagWords(flag: string, value: unknown): string {
  const text = String(value);
  return value === true ? flag : `${flag}${text.startsWith("-") ? "=" : " "}${shellWord(text)}`;
}

/** Prints, on a line of its own, the command that attaches to the job. */
export async function announceResume(ctx: Context, { kind, rerun }: JobOrder, job: Job): Promise<void> {
  const onCommandLine = ctx.spell("provider") === "--provider";
  if (!onCommandLine || !isOnDisk(ctx, job)) return;
  const defaults = await defaultsOf(kind);
  const [operand, ...fields] = Object.entries(rerun);
  const flags = fields
    .filter(([field, value]) => value !== undefined && value !== false && value !== defaults[field])
    .map(([field, value]) => flagWords(ctx.spell(field), value));
  const subject = shellOperand(String(operand?.[1]));
  const words = subject.startsWith("--") ? [...flags, subject] : [subject, ...flags];
  const command = `scoutline --no-fallback --provider ${job.provider} ${kind} ${words.join(" ")}`;
  // A command that changed on its way to the screen would be a new request, and a new bill.
  const survives = stripControls(maskDiagnostic(command, await secretsOf(ctx))) === command && !/[\n\t]/.test(command);
  const piped = survives && rerun.contextStdin ? ", with the same notes piped in" : "";
  ctx.notice(`Job ${idOf(job)} is kept. To resume it at no further cost${piped}:`);
  ctx.notice(survives ? command : jobsCommand("resume", job));
}
