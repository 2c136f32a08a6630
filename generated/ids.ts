// Generated from specs/ by `npm run generate`. Do not edit.
export type ProviderId = "zai" | "minimax" | "tavily" | "exa" | "brave" | "firecrawl" | "parallel" | "perplexity" | "jina" | "you" | "linkup" | "spider" | "searxng" | "github" | "local";
export type CapabilityId = "search" | "vision.interpret-image" | "vision.ui-artifact" | "vision.extract-text" | "vision.diagnose-error" | "vision.diagram" | "vision.chart" | "vision.diff" | "vision.video" | "quota" | "diagnostics" | "repository-exploration" | "reader" | "crawl" | "map" | "research";

export const VERSION: string = "1.0.0";
