// What `conformance:outside` has to be told about other people's material.
import type { ProviderId } from "../generated/ids.js";

/** Recordings of a request that we make in another form, by name, with our call that gets the same reply. */
export const SAME_REPLY: Partial<Record<ProviderId, Record<string, string>>> = {
  // Recorded on v1.
  firecrawl: {
    "crawl-next-completed-empty": "getCrawl",
    "crawl-next-partial": "getCrawl",
    "crawl-next-self-pointing": "getCrawl",
  },
  // Recorded as GET; we POST.
  jina: { read: "reader.read", "read-text": "reader.read", search: "search.search" },
};

const unknown = (where: string, ...fields: string[]): string[] =>
  fields.map((field) => `spec: ${where}.${field} is unknown`);

/** Findings that are no fault of ours: each reason, with the findings that it covers. */
export const EXPLAINED: Partial<Record<ProviderId, Record<string, string[]>>> = {
  zai: {
    "The handshake belongs to the transport, not to a contract": [
      "recording mcp-initialize is of no call in our contracts",
    ],
  },
  tavily: {
    "Real replies have these, though the spec does not": [
      ...unknown("POST /search reply.results[]", "published_date"),
      ...unknown("POST /extract reply.results[]", "title"),
    ],
    "Our crawl shares extract's page schema, in which these are optional": unknown(
      "POST /crawl reply.results[]",
      "title",
      "images",
    ),
  },
  exa: {
    "The vendor's SDK has it": [
      ...unknown("POST /agent/runs reply", "error"),
      ...unknown("GET /agent/runs/{id} reply", "error"),
    ],
    "The spec takes `imageLinks` in the request but leaves it out of the reply": unknown(
      "POST /contents reply.results[].extras",
      "imageLinks",
    ),
    "The spec's path lacks the /websets prefix, without which the service answers 404": [
      "spec: GET /websets/v0/teams/me is unknown",
    ],
  },
  firecrawl: {
    "The API also takes plain names, as the vendor's documents and real requests show": [
      "spec: POST /v2/search body.sources[] has the type object",
      "spec: POST /v2/search body.scrapeOptions.formats[] has the type object",
      "spec: POST /v2/scrape body.formats[] has the type object",
      "spec: POST /v2/crawl body.scrapeOptions.formats[] has the type object",
    ],
    "Our web and news results share one schema, in which these are optional": unknown(
      "POST /v2/search reply.data",
      "web[].snippet",
      "web[].date",
      "news[].description",
    ),
    "The spec offers the `images` format but leaves its list out of the reply": [
      ...unknown("POST /v2/scrape reply.data", "images"),
      ...unknown("GET /v2/crawl/{id} reply.data[]", "images"),
    ],
    "The spec describes only part of an active crawl; we read these where present": [
      ...unknown("GET /v2/crawl/active reply.crawls[]", "created_at"),
      ...unknown(
        "GET /v2/crawl/active reply.crawls[].options",
        "limit",
        "maxDiscoveryDepth",
        "includePaths",
        "excludePaths",
      ),
    ],
    "The service's own `next` links carry it": unknown("GET /v2/crawl/{id} query", "skip"),
  },
  parallel: {
    "The spec, of May 2026, predates this mode": ['spec: POST /v1/search body.mode may not be "fast"'],
  },
  perplexity: {
    "The run stopped with no output at all, which is a failure": [
      "recording agent-create-incomplete fails in the normalizer with API_ERROR",
    ],
    "The spec, of May 2026, predates these; real traffic shows them": [
      ...unknown("POST /search body", "search_type", "search_context_size"),
      ...unknown("POST /v1/agent body", "effort", "background"),
      "spec: GET /v1/agent/{id} is unknown",
      "spec: POST /v1/agent/{id}/cancel is unknown",
    ],
    "Our searched and fetched sources share one schema, in which it is optional": unknown(
      "POST /v1/agent reply.output[].contents[]",
      "id",
    ),
  },
  you: {
    "The spec, of March 2026, predates these; the vendor's later documents have them": [
      ...unknown("POST /v1/contents body", "max_age"),
      ...unknown("POST /v1/research body", "background", "source_control"),
      ...unknown("POST /v1/research reply", "task_id"),
      "spec: POST /v1/search is unknown",
      "spec: GET /v1/agents/search is unknown",
      "spec: GET /v1/research/{task_id} is unknown",
      "spec: GET /v1/billing/account_balance is unknown",
    ],
    "It is the reply to a synchronous run, and we always run in the background": [
      'recording research fails with API_ERROR: You.com sent a malformed reply: reply has no "task_id"',
    ],
  },
  github: {
    "`repo read` rightly refuses what is not a file": ["directory", "submodule", "symlink-to-dir"].map(
      (kind) => `recording contents-${kind} fails in the normalizer with VALIDATION_ERROR`,
    ),
  },
  linkup: {
    "We never ask for a sourced answer": [
      'recording search-sourced-answer fails with API_ERROR: Linkup sent a malformed reply: reply has no "results"',
    ],
  },
};
