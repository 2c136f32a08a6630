import type { ResearchResult } from "../../../generated/types.js";
import { ellipsize } from "../../core/text.js";
import type { StoredResearch } from "../../engine/jobs/results.js";

export interface ResearchView {
  query?: string;
  model?: string;
  maxChars?: number;
  context?: ResearchResult["context"];
  /** The user's headings, by which to order the sections. */
  outline?: string[];
}

export async function presentResearch(research: StoredResearch, view: ResearchView): Promise<ResearchResult> {
  const { organize, sectionsOf } = await import("./sections.js");
  const report = ellipsize(research.report, view.maxChars);
  return {
    schemaVersion: 1,
    query: view.query ?? "",
    model: research.model ?? view.model ?? "auto",
    sections: organize(sectionsOf(report), view.outline ?? []),
    sources: research.sources,
    ...(report !== research.report && { reportTruncated: true, originalReportLength: research.report.length }),
    context: view.context,
    report,
  };
}
