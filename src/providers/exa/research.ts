import type { Adapter } from "../../../generated/providers/exa.js";
import type { components } from "../../../generated/wire/exa.openapi.js";
import { endedBadly } from "../../core/job-status.js";
import { styleInstruction } from "../../core/report-style.js";
import type { Call, JobState, Research, ResearchRequest } from "../../core/tasks.js";

type Schemas = components["schemas"];

const runRequest = (request: ResearchRequest): Schemas["RunRequest"] => ({
  query: request.query,
  effort: request.tier,
  systemPrompt: styleInstruction(request),
});

async function stateOf(run: Schemas["Run"], call: Call): Promise<JobState<Research>> {
  const { id, status, stopReason, output, error } = run;
  if (endedBadly(status)) return { status: "failed", reason: error?.message ?? status };
  if (status !== "completed") return { status: "running", id };
  if (stopReason?.endsWith("_reached"))
    call.notice("Exa stopped at one of its limits, so the report may be unfinished.");
  const citations = (output?.grounding ?? []).flatMap((field) => field.citations ?? []);
  const { citedReport } = await import("../../markdown/cited-report.js");
  const found = citations.map((citation, index) => ({ ...citation, id: index + 1 }));
  return { status: "done", result: citedReport(output?.text ?? "", found) };
}

export const research: Adapter["research"] = {
  create: async (request, { rest }, call) => stateOf(await rest.createRun(runRequest(request)), call),

  poll: async (id, { rest }, call) => stateOf(await rest.getRun({ id }), call),

  cancel: (id, { rest }) => rest.cancelRun({ id }),

  async find({ request, since }, { rest }) {
    const wanted = runRequest(request);
    const cursors = new Set<string | undefined>();
    for (let cursor: string | undefined; !cursors.has(cursor); ) {
      cursors.add(cursor);
      const { data, nextCursor } = await rest.listRuns({ limit: 100, cursor });
      const recent = data.filter(({ createdAt }) => Date.parse(createdAt) >= since);
      const ours = recent.find(
        ({ request: asked, status }) =>
          // An earlier try that failed must not pass for this one, or another would be bought.
          !endedBadly(status) &&
          asked?.query === wanted.query &&
          asked.effort === wanted.effort &&
          (asked.systemPrompt ?? undefined) === wanted.systemPrompt,
      );
      // The list starts with the newest.
      if (ours || recent.length < data.length) return ours?.id;
      cursor = nextCursor ?? undefined;
    }
    return undefined;
  },
};
