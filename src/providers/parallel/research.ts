import type { Adapter } from "../../../generated/providers/parallel.js";
import { hasFault } from "../../core/errors.js";
import { endedBadly } from "../../core/job-status.js";
import { refuseLong } from "../../core/provider-limits.js";
import { styleInstruction } from "../../core/report-style.js";

/** How long `/result` may block. It is asked only of a finished run. */
const RESULT_SECONDS = 15;

export const research: Adapter["research"] = {
  async create(request, { rest }) {
    const { query, tier, domain } = request;
    refuseLong("Parallel AI", "question", query, 15_000);
    const { run_id: id } = await rest.createRun({
      input: query,
      processor: tier,
      source_policy: domain ? { include_domains: [domain] } : undefined,
      // Without a schema the output is a JSON object, not a report.
      task_spec: { output_schema: { type: "text", description: styleInstruction(request) } },
    });
    return { status: "running", id };
  },

  // `/result` answers 404 for a failed run and an unknown one alike, so the run itself is asked first.
  async poll(id, { rest }) {
    const { status, processor, error: problem } = await rest.getRun({ run_id: id });
    if (endedBadly(status)) return { status: "failed", reason: problem?.message ?? status };
    if (status !== "completed") return { status: "running", id };
    try {
      const { output } = await rest.getResult(
        { run_id: id, timeout: RESULT_SECONDS },
        { allowSeconds: RESULT_SECONDS },
      );
      const citations = (output.basis ?? []).flatMap((field) => field.citations ?? []);
      const { withReferences } = await import("./references.js");
      return { status: "done", result: { ...withReferences(output.content, citations), model: processor } };
    } catch (error) {
      if (hasFault(error, "server") && error.statusCode === 408) return { status: "running", id };
      throw error;
    }
  },
};
