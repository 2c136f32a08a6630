import type { Descriptor } from "../../src/core/descriptor.js";

export default {
  order: 13,
  label: "SearXNG",
  setUpBy: ["SEARXNG_URL", "SCOUTLINE_SEARXNG_BASE_URL"],
  services: { rest: { spec: "searxng.openapi.json", env: ["SEARXNG_URL"] } },
  timeout: { env: ["SEARXNG_TIMEOUT"] },
  rate: "None, unless the server's limiter is on: then 4 requests an hour",
  errors: {
    rules: [
      {
        status: [401],
        fault: "auth",
        says: "is behind a sign-in that refused the request",
        help: "Put the user name and password in SEARXNG_URL, before the host: user:password@host.",
      },
      {
        status: [403],
        fault: "setup",
        says: "has JSON output switched off",
        help: "Add json to search.formats in the server's settings.yml, and restart it.",
      },
      {
        status: [404],
        fault: "setup",
        says: "was not found at that address",
        help: "Set SEARXNG_URL to the server's front page, with any path prefix and without /search.",
      },
      {
        status: [429],
        fault: "rate",
        says: "turned the request away with its limiter",
        help: "List this machine under botdetection.ip_lists.pass_ip in the server's limiter.toml, or switch server.limiter off.",
        // The limiter allows four requests an hour, so an early retry is wasted.
        waitMs: 900_000,
      },
    ],
  },
  capabilities: {
    search: { evidence: "recorded", honours: ["count", "domain", "recency", "location", "topic=news", "type"] },
    diagnostics: { evidence: "documented" },
  },
} satisfies Descriptor;
