import type { JobSummary } from "../../../generated/types.js";
import { ellipsize, oneLine } from "../../core/text.js";
import { duration } from "./format.js";
import { jobText } from "./job-forms.js";
import type { TextForms, View } from "./view.js";

const LONGEST_SUBJECT = 100;

function jobLines({ id, command, provider, status, createdAt, subject }: JobSummary, view: View): string {
  const { paint, mode, now } = view;
  const facts = `${command}${provider ? ` at ${provider}` : ""}, ${status}, started ${duration(now - Date.parse(createdAt))} ago`;
  const about = ellipsize(oneLine(subject ?? ""), LONGEST_SUBJECT);
  if (mode === "tty") return `${paint.bold(id)}  ${facts}${about && `\n    ${paint.dim(about)}`}`;
  return mode === "markdown" ? `- ${id}: ${facts}${about && `: ${about}`}` : id;
}

export default {
  "jobs list": ({ jobs }, view) =>
    jobs.length === 0 && (view.mode === "tty" || view.mode === "markdown")
      ? "No jobs."
      : jobs.map((job) => jobLines(job, view)).join("\n"),
  "jobs resume": jobText,
  "jobs cancel": jobText,
} satisfies TextForms;
