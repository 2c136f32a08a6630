import type { Adapter, Api } from "../../../generated/providers/tavily.js";
import type { components } from "../../../generated/wire/tavily.openapi.js";
import { failure, hasFault } from "../../core/errors.js";
import type { Call, JobState, Research } from "../../core/tasks.js";

type Schemas = components["schemas"];

/** The vendor's own client gives a stream this long. */
const STREAM_SECONDS = 900;

const done = (report: string, sources: Schemas["Research"]["sources"]): JobState<Research> => ({
  status: "done",
  result: { report, sources: (sources ?? []).map((source) => ({ title: source?.title, url: source?.url })) },
});

async function streamed(question: Schemas["ResearchRequest"], api: Api, call: Call): Promise<JobState<Research>> {
  call.notice("Tavily serves this request only as a stream, which cannot be resumed if it is interrupted.");
  let report = "";
  let sources: NonNullable<Schemas["Research"]["sources"]> = [];
  let reason = "";
  const seen = new Set<string>();
  await api.stream.research(
    { ...question, stream: true },
    {
      allowSeconds: STREAM_SECONDS,
      onName: (name) => seen.add(name),
      onEvent({ data: { choices, error } }) {
        const delta = choices?.[0]?.delta;
        report += delta?.content ?? "";
        if (delta?.sources) sources = sources.concat(delta.sources);
        if (typeof error === "string") reason = error;
      },
    },
  );
  if (seen.has("error")) return { status: "failed", reason };
  if (!seen.has("done")) throw failure("malformed", "Tavily's stream ended before the report was whole");
  return done(report, sources);
}

export const research: Adapter["research"] = {
  async create({ query, tier, outputLength, citationFormat, domain }, api, call) {
    if (domain) call.notice(`Tavily's research prefers ${domain}, but may cite other sites too.`);
    const question = {
      input: query,
      model: tier,
      output_length: outputLength,
      citation_format: citationFormat,
      include_domains: domain ? [domain] : undefined,
    };
    try {
      return { status: "running", id: (await api.rest.startResearch(question)).request_id };
    } catch (error) {
      if (!hasFault(error, "request") || error.vendorCode !== "research_stream_required") throw error;
      return streamed(question, api, call);
    }
  },

  async poll(id, api) {
    const { status, content, sources } = await api.rest.getResearch({ request_id: id });
    if (status === "failed") return { status, reason: "" };
    return status === "completed" ? done(content ?? "", sources) : { status: "running", id };
  },
};
