import type { Adapter } from "../../../generated/providers/perplexity.js";
import type { components } from "../../../generated/wire/perplexity.openapi.js";
import { endedBadly } from "../../core/job-status.js";
import { refusedWith } from "../../core/key-check.js";
import { styleInstruction } from "../../core/report-style.js";
import type { Call, JobState, Research } from "../../core/tasks.js";

async function stateOf(run: components["schemas"]["Run"], call: Call): Promise<JobState<Research>> {
  const { id, status, output, error } = run;
  if (endedBadly(status)) return { status: "failed", reason: error?.message ?? status };
  if (status !== "completed" && status !== "incomplete") return { status: "running", id };
  const items = output ?? [];
  const report = items
    .filter(({ type }) => type === "message")
    .map(({ content }) => (content ?? []).map(({ type, text }) => (type === "output_text" ? text : "")).join(""))
    .join("\n\n");
  if (status === "incomplete") {
    if (!report.trim()) return { status: "failed", reason: "stopped before writing a report" };
    call.notice("Perplexity stopped early, so the report is unfinished.");
  }
  const searched = items.flatMap(({ type, results }) => (type === "search_results" && results) || []);
  const fetched = items.flatMap(({ type, contents }) => (type === "fetch_url_results" && contents) || []);
  const { citedReport } = await import("../../markdown/cited-report.js");
  return { status: "done", result: citedReport(report, [...searched, ...fetched]) };
}

export const research: Adapter["research"] = {
  async create(request, api, call) {
    const { query, tier, domain } = request;
    const run = await api.createRun({
      // `instructions` would replace the prompt that makes the effort level do research.
      input: [query, styleInstruction(request)].filter(Boolean).join("\n\n"),
      effort: tier,
      background: true,
      // Listing one tool may drop the other.
      tools: domain
        ? [{ type: "web_search", filters: { search_domain_filter: [domain] } }, { type: "fetch_url" }]
        : undefined,
    });
    return stateOf(run, call);
  },

  poll: async (id, api, call) => stateOf(await api.getRun({ id }), call),

  // A 400 means that the run has already ended.
  cancel: (id, api) => refusedWith(400, api.cancelRun({ id })),
};
