// How the MCP tools present themselves. A host sends all of this with every prompt, so each word has to earn its place.

interface Tool {
  /** If not the command's. */
  name?: string;
  /** If not the command's summary. */
  description?: string;
  /** The only fields that get a description. */
  hints?: Record<string, string>;
  /** Some call of it changes something. */
  writes?: boolean;
}

export const tools: Record<string, Tool> = {
  search: {
    description: "Search the web: titles, URLs and snippets.",
    hints: { merge: "split query at |" },
  },
  read: {
    description:
      "Read a web page or PDF as Markdown. For a long one use focus, or outline then section. Every tool cuts a result at maxTokens (default 6000) and gives the offset of the rest.",
    hints: { focus: "return only passages that answer this", section: "slug from outline" },
  },
  gather: {
    description: "Search, read the top pages and return the passages that answer a question.",
  },
  crawl: {
    description: "Read many pages of a site. Billed per page; map then read is cheaper.",
    hints: { selectPaths: "comma-separated regexes" },
  },
  map: { description: "List a site's URLs." },
  research: {
    description: "Get a cited report from a research agent. Takes minutes and costs far more than gather.",
    hints: { dryRun: "show the price only" },
  },
  jobs: { name: "job", description: "Long calls return a job id: resume waits for the result.", writes: true },
  repo: {
    description: "Explore a GitHub repository; brief gives an overview.",
    hints: { repository: "owner/name or URL", focus: "any of structure,readme,manifest,files" },
  },
  vision: {
    description: "Ask about an image or video, given as a file path or URL.",
  },
};

/** Fields that work but are not listed: they shape only JSON, do what maxTokens and job ids do, or serve no agent. */
export const unlisted = [
  "fields",
  "fullEnvelope",
  "maxChars",
  "maxSummary",
  "timeout",
  "keepImgDataUrl",
  "noGfm",
  "location",
  "withImagesSummary",
  "citationFormat",
];
