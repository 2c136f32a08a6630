// Generated from specs/ by `npm run generate`. Do not edit.

export interface SearchInput {
  /** What to search for. */
  query: string;
  /** How many results to return. */
  count?: number;
  /** What kind of pages to look for (default general). */
  topic?: "general" | "news" | "finance";
  /** Look for videos. */
  type?: "video";
  /** Only results from this site. */
  domain?: string;
  /** Only results this recent (default noLimit). */
  recency?: "oneDay" | "oneWeek" | "oneMonth" | "oneYear" | "noLimit";
  /** How much text each result carries; high can cost more (default medium). */
  contentSize?: "medium" | "high";
  /** Prefer results for this region. */
  location?: "cn" | "us";
  /** Cut each summary to this many characters; 0 for no limit. */
  maxSummary?: number;
  /** Keep only these fields of each result in JSON. */
  fields?: string[];
  /** Split the query at each | and merge the results; each part is billed. */
  merge?: boolean;
  /** A file of notes whose headings and questions steer the request. */
  context?: string;
  /** Read those notes from standard input. */
  contextStdin?: boolean;
  /** Neither read nor write the cache. */
  noCache?: boolean;
}

export interface SearchResult {
  rank: number;
  title: string;
  url: string;
  summary: string;
  source?: string;
  date?: string;
  occurrences?: number;
  mergedFrom?: string[];
}

export interface SearchWithContext {
  context: { source: "file" | "stdin"; path?: string; sha256: string; derived: { headings: number; questions: number; terms: number; subQueries: number } };
  results: SearchResult[];
}

export interface ReadInput {
  /** The page's http(s) address. */
  url: string;
  /** Only the passages that best answer this, 2,000 tokens by default. */
  focus?: string;
  /** List the headings, each with its slug and size. */
  outline?: boolean;
  /** Only this heading and everything under it. */
  section?: string;
  /** List these parts of the page. */
  extract?: "code" | "links" | "tables" | "headings";
  /** Return about this many tokens at most; nextOffset says where the rest starts. */
  maxTokens?: number;
  /** Start at this character of the content, such as an earlier nextOffset. */
  offset?: number;
  /** The form of the content (default markdown). */
  format?: "markdown" | "text";
  /** Leave images out. */
  noImages?: boolean;
  /** List the page's links at the end. */
  withLinks?: boolean;
  /** List the page's images at the end. */
  withImagesSummary?: boolean;
  /** Use no GitHub extensions to Markdown, such as tables. */
  noGfm?: boolean;
  /** Keep images that are embedded as data: URLs. */
  keepImgDataUrl?: boolean;
  /** How long the page may take to load. */
  timeout?: number;
  /** Cut the content to this many characters; 0 for no limit. */
  maxChars?: number;
  /** Has no effect. */
  fullEnvelope?: boolean;
  /** Neither read nor write the cache. */
  noCache?: boolean;
}

export interface ReadContent {
  schemaVersion: 1;
  url: string;
  finalUrl: string;
  title: string | null;
  content: string;
  contentFormat: "markdown" | "text";
  truncated: boolean;
  originalContentLength: number;
  /** Present while more content remains. */
  nextOffset?: number;
  metadata?: unknown;
  external?: unknown;
}

export interface ReadCode {
  schemaVersion: 1;
  url: string;
  finalUrl: string;
  mode: "code";
  items: { language: string | null; code: string }[];
  truncated: false;
  originalItemCount: number;
}

export interface ReadLinks {
  schemaVersion: 1;
  url: string;
  finalUrl: string;
  mode: "links";
  items: { text: string | null; url: string }[];
  truncated: false;
  originalItemCount: number;
}

export interface ReadTables {
  schemaVersion: 1;
  url: string;
  finalUrl: string;
  mode: "tables";
  items: { rows: number; markdown: string }[];
  truncated: false;
  originalItemCount: number;
}

export interface ReadHeadings {
  schemaVersion: 1;
  url: string;
  finalUrl: string;
  mode: "headings";
  items: { level: number; text: string; slug: string }[];
  truncated: false;
  originalItemCount: number;
}

export interface ReadOutline {
  schemaVersion: 1;
  url: string;
  finalUrl: string;
  mode: "outline";
  items: { level: number; text: string; slug: string; offset: number; tokens: number }[];
  truncated: false;
  originalItemCount: number;
}

export interface GatherInput {
  /** The question. */
  query: string;
  /** How many of the top results to read (default 5). */
  pages?: number;
  /** About how many tokens of passages to return at most (default 4000). */
  maxTokens?: number;
  /** What kind of pages to look for (default general). */
  topic?: "general" | "news" | "finance";
  /** Look for videos. */
  type?: "video";
  /** Only results from this site. */
  domain?: string;
  /** Only results this recent (default noLimit). */
  recency?: "oneDay" | "oneWeek" | "oneMonth" | "oneYear" | "noLimit";
  /** How much text each result carries; high can cost more (default medium). */
  contentSize?: "medium" | "high";
  /** Prefer results for this region. */
  location?: "cn" | "us";
  /** Neither read nor write the cache. */
  noCache?: boolean;
}

export interface Gathered {
  schemaVersion: 1;
  query: string;
  sources: { id: number; title: string; url: string; provider: string }[];
  passages: { source: number; text: string; offset: number; heading?: string }[];
  skipped: { url: string; code: string }[];
}

export interface CrawlInput {
  /** The http(s) address to start from. */
  url: string;
  /** How many links to follow from the start page (default 1). */
  depth?: number;
  /** How many links to follow from each page (default 20). */
  breadth?: number;
  /** The most pages to return (default 50). */
  limit?: number;
  /** Only paths that match one of these comma-separated regexes. */
  selectPaths?: string;
  /** No path that matches one of these. */
  excludePaths?: string;
  /** Which pages to look for, in words; hosted providers only. */
  instructions?: string;
  /** The form of the content (default markdown). */
  format?: "markdown" | "text";
  /** How thoroughly pages are extracted; high can cost more (default medium). */
  contentSize?: "medium" | "high";
  /** How long to wait for the crawl (default 150). */
  timeout?: number;
  /** Cut each page to this many characters; 0 for no limit. */
  maxChars?: number;
  /** Start the job and return its id at once. */
  detach?: boolean;
  /** Show who would do it, and send nothing. */
  dryRun?: boolean;
  /** Neither read nor write the cache. */
  noCache?: boolean;
}

export interface CrawlResult {
  schemaVersion: 1;
  baseUrl: string;
  pages: { url: string; content: string; contentFormat: "markdown" | "text"; truncated?: boolean; originalContentLength?: number }[];
  totalPages: number;
  failed?: { url: string; reason: string }[];
  partial?: true;
}

export interface JobPlan {
  schemaVersion: 1;
  dryRun: true;
  command: "crawl" | "map" | "research";
  provider: string;
  tier?: string;
  price?: string;
  resumable: boolean;
  waitSeconds?: number;
  cached: boolean;
  attachesTo?: string;
}

export interface JobSummary {
  id: string;
  provider: string | null;
  command: "crawl" | "research";
  status: "starting" | "pending" | "completed" | "unknown" | "cancelled" | "forgotten";
  createdAt: string;
  subject?: string;
}

export interface JobHandle {
  schemaVersion: 1;
  job: JobSummary;
}

export interface MapInput {
  /** The http(s) address to start from. */
  url: string;
  /** How many links to follow from the start page (default 1). */
  depth?: number;
  /** How many links to follow from each page (default 20). */
  breadth?: number;
  /** The most pages to return (default 50). */
  limit?: number;
  /** Only paths that match one of these comma-separated regexes. */
  selectPaths?: string;
  /** No path that matches one of these. */
  excludePaths?: string;
  /** Which pages to look for, in words; hosted providers only. */
  instructions?: string;
  /** Show who would do it, and send nothing. */
  dryRun?: boolean;
  /** Neither read nor write the cache. */
  noCache?: boolean;
}

export interface MapResult {
  schemaVersion: 1;
  baseUrl: string;
  urls: string[];
  totalUrls: number;
}

export interface ResearchInput {
  /** The question. */
  query: string;
  /** How much effort to buy (default auto). */
  model?: "mini" | "auto" | "pro";
  /** The report's length (default standard). */
  outputLength?: "short" | "standard" | "long";
  /** The style of citations (default numbered). */
  citationFormat?: "numbered" | "mla" | "apa" | "chicago";
  /** Draw on this site. */
  domain?: string;
  /** Cut the content to this many characters; 0 for no limit. */
  maxChars?: number;
  /** How long to wait; the default suits the model. */
  timeout?: number;
  /** A file of notes whose headings and questions steer the request. */
  context?: string;
  /** Read those notes from standard input. */
  contextStdin?: boolean;
  /** organize orders the report by the notes' headings; bias adds their terms to the query (default organize). */
  contextMode?: "organize" | "bias" | "both";
  /** Start the job and return its id at once. */
  detach?: boolean;
  /** Show who would do it, and send nothing. */
  dryRun?: boolean;
  /** Neither read nor write the cache. */
  noCache?: boolean;
}

export interface ResearchResult {
  schemaVersion: 1;
  query: string;
  model: string;
  sections: { heading: string; body: string }[];
  sources: { title?: string; url?: string }[];
  reportTruncated?: true;
  originalReportLength?: number;
  context?: { source: "file" | "stdin"; sha256: string; mode: "organize" | "bias" | "both"; derived: { headings: number; questions: number; terms: number }; path?: string };
  report: string;
}

export interface JobsListInput {
  /** Also list the jobs that ended in the last day. */
  all?: boolean;
}

export interface JobList {
  schemaVersion: 1;
  jobs: JobSummary[];
}

export interface JobsResumeInput {
  /** The job's id. */
  id: string;
  /** How long to wait. */
  timeout?: number;
  /** Cut the content to this many characters; 0 for no limit. */
  maxChars?: number;
}

export interface JobsCancelInput {
  /** The job's id. */
  id: string;
}

export interface RepoSearchInput {
  /** owner/name, or a github.com URL. */
  repository: string;
  /** What to look for. */
  query: string;
  /** The language of the excerpts (default en). */
  language?: "en" | "zh";
  /** Refused: only the default branch can be searched. */
  ref?: string;
  /** Cut the excerpts to this many characters in all; 0 for no limit. */
  maxChars?: number;
  /** Neither read nor write the cache. */
  noCache?: boolean;
}

export interface RepoMatches {
  schemaVersion: 1;
  repository: string;
  ref?: string;
  query: string;
  language: "en" | "zh";
  excerpts: { text: string; title?: string; url?: string }[];
  truncated: boolean;
  originalTextLength: number;
}

export interface RepoReadInput {
  /** owner/name, or a github.com URL. */
  repository: string;
  /** The file's path, unless the URL already names it. */
  path?: string;
  /** A branch, tag or commit; only GitHub serves one. */
  ref?: string;
  /** Cut the content to this many characters; 0 for no limit. */
  maxChars?: number;
  /** Return about this many tokens at most; nextOffset says where the rest starts. */
  maxTokens?: number;
  /** Start at this character of the content, such as an earlier nextOffset. */
  offset?: number;
  /** Neither read nor write the cache. */
  noCache?: boolean;
}

export interface RepoFile {
  schemaVersion: 1;
  repository: string;
  ref?: string;
  path: string;
  content: string;
  truncated: boolean;
  originalContentLength: number;
  /** Present while more content remains. */
  nextOffset?: number;
}

export interface RepoTreeInput {
  /** owner/name, or a github.com URL. */
  repository: string;
  /** The directory to start from. */
  path?: string;
  /** How many levels to list (default 1). */
  depth?: number;
  /** A branch, tag or commit; only GitHub serves one. */
  ref?: string;
  /** Neither read nor write the cache. */
  noCache?: boolean;
}

export interface RepoTree {
  schemaVersion: 1;
  repository: string;
  ref?: string;
  path: string;
  depth: number;
  snapshots: { repository: string; path: string; entries: { name: string; path: string; kind: "file" | "directory" }[] }[];
}

export interface RepoBriefInput {
  /** owner/name, or a github.com URL. */
  repository: string;
  /** A comma list of structure, readme, manifest and files; all if left out. */
  focus?: string;
  /** The directory to start from. */
  path?: string;
  /** How many levels to list (default 1). */
  depth?: number;
  /** A branch, tag or commit; only GitHub serves one. */
  ref?: string;
  /** Cut each search and each file to this many characters. */
  maxChars?: number;
  /** Neither read nor write the cache. */
  noCache?: boolean;
}

export interface RepoProbe {
  kind: "tree" | "search" | "read";
  label: string;
  status: "ok" | "failed" | "skipped";
  error?: { code: string; message: string };
  reason?: "focus-excluded" | "dependency-failed" | "no-selection" | "no-provider";
}

export interface RepoBrief {
  schemaVersion: 1;
  repository: string;
  ref?: string;
  focus: string[];
  coverage: { probes: RepoProbe[] };
  tree?: RepoTree;
  docs?: RepoMatches;
  entryPoints?: RepoMatches;
  files?: { path: string; content: string; truncated: boolean; originalContentLength: number }[];
  detected: { hasReadme: boolean | null; hasManifest: boolean | null; manifestKinds: string[] | null };
}

export interface VisionAnalyzeInput {
  /** A file's path or an http(s) URL. */
  source: string;
  /** Your own question or instruction. */
  prompt?: string;
}

export interface VisionUiToCodeInput {
  /** A file's path or an http(s) URL. */
  source: string;
  /** Your own question or instruction. */
  prompt?: string;
  /** What to make of the interface (default code). */
  output?: "code" | "prompt" | "spec" | "description";
}

export interface VisionExtractTextInput {
  /** A file's path or an http(s) URL. */
  source: string;
  /** Your own question or instruction. */
  prompt?: string;
  /** The programming language, if the text is code. */
  language?: string;
}

export interface VisionDiagnoseErrorInput {
  /** A file's path or an http(s) URL. */
  source: string;
  /** Your own question or instruction. */
  prompt?: string;
  /** What was happening when the error appeared. */
  context?: string;
}

export interface VisionDiagramInput {
  /** A file's path or an http(s) URL. */
  source: string;
  /** Your own question or instruction. */
  prompt?: string;
  /** The kind of diagram, such as flowchart or sequence. */
  type?: string;
}

export interface VisionChartInput {
  /** A file's path or an http(s) URL. */
  source: string;
  /** Your own question or instruction. */
  prompt?: string;
  /** What to concentrate on, such as trends or outliers. */
  focus?: string;
}

export interface VisionDiffInput {
  /** The reference image: a path or an http(s) URL. */
  expected: string;
  /** The image to compare with it. */
  actual: string;
  /** Your own question or instruction. */
  prompt?: string;
}

export interface VisionVideoInput {
  /** A file's path or an http(s) URL. */
  source: string;
  /** Your own question or instruction. */
  prompt?: string;
}

export interface Methods<Options> {
  /** Search the web. */
  search(input: SearchInput & { context: string }, options?: Options): Promise<SearchWithContext>;
  /** Search the web. */
  search(input: SearchInput & { context?: undefined; fields?: undefined }, options?: Options): Promise<SearchResult[]>;
  /** Search the web. */
  search(input: SearchInput & { context?: undefined }, options?: Options): Promise<Partial<SearchResult>[]>;
  /** Search the web. */
  search(input: SearchInput, options?: Options): Promise<Partial<SearchResult>[] | SearchWithContext>;
  /** Read a web page as Markdown. */
  read(input: ReadInput & { extract: "code" }, options?: Options): Promise<ReadCode>;
  /** Read a web page as Markdown. */
  read(input: ReadInput & { extract: "links" }, options?: Options): Promise<ReadLinks>;
  /** Read a web page as Markdown. */
  read(input: ReadInput & { extract: "tables" }, options?: Options): Promise<ReadTables>;
  /** Read a web page as Markdown. */
  read(input: ReadInput & { extract: "headings" }, options?: Options): Promise<ReadHeadings>;
  /** Read a web page as Markdown. */
  read(input: ReadInput & { outline: true }, options?: Options): Promise<ReadOutline>;
  /** Read a web page as Markdown. */
  read(input: ReadInput & { extract?: undefined; outline?: false }, options?: Options): Promise<ReadContent>;
  /** Read a web page as Markdown. */
  read(input: ReadInput, options?: Options): Promise<ReadContent | ReadCode | ReadLinks | ReadTables | ReadHeadings | ReadOutline>;
  /** Search, read the top pages and return the passages that answer a question. */
  gather(input: GatherInput, options?: Options): Promise<Gathered>;
  /** Read a site's pages by following its links. */
  crawl(input: CrawlInput & { dryRun: true }, options?: Options): Promise<JobPlan>;
  /** Read a site's pages by following its links. */
  crawl(input: CrawlInput & { detach: true }, options?: Options): Promise<JobHandle>;
  /** Read a site's pages by following its links. */
  crawl(input: CrawlInput & { dryRun?: false; detach?: false }, options?: Options): Promise<CrawlResult>;
  /** Read a site's pages by following its links. */
  crawl(input: CrawlInput, options?: Options): Promise<CrawlResult | JobHandle | JobPlan>;
  /** List a site's URLs without reading the pages. */
  map(input: MapInput & { dryRun: true }, options?: Options): Promise<JobPlan>;
  /** List a site's URLs without reading the pages. */
  map(input: MapInput & { dryRun?: false }, options?: Options): Promise<MapResult>;
  /** List a site's URLs without reading the pages. */
  map(input: MapInput, options?: Options): Promise<MapResult | JobPlan>;
  /** Buy a cited report on a question; takes minutes. */
  research(input: ResearchInput & { dryRun: true }, options?: Options): Promise<JobPlan>;
  /** Buy a cited report on a question; takes minutes. */
  research(input: ResearchInput & { detach: true }, options?: Options): Promise<JobHandle>;
  /** Buy a cited report on a question; takes minutes. */
  research(input: ResearchInput & { dryRun?: false; detach?: false }, options?: Options): Promise<ResearchResult>;
  /** Buy a cited report on a question; takes minutes. */
  research(input: ResearchInput, options?: Options): Promise<ResearchResult | JobHandle | JobPlan>;
  /** List the jobs whose result has not been collected. */
  jobs(input: JobsListInput & { subcommand: "list" }, options?: Options): Promise<JobList>;
  /** Wait for a job and return its result. */
  jobs(input: JobsResumeInput & { subcommand: "resume" }, options?: Options): Promise<ResearchResult | CrawlResult>;
  /** Cancel a job where the provider can, and forget it. */
  jobs(input: JobsCancelInput & { subcommand: "cancel" }, options?: Options): Promise<JobHandle>;
  /** Search a repository's code or documentation. */
  repo(input: RepoSearchInput & { subcommand: "search" }, options?: Options): Promise<RepoMatches>;
  /** Read one file. */
  repo(input: RepoReadInput & { subcommand: "read" }, options?: Options): Promise<RepoFile>;
  /** List files and directories. */
  repo(input: RepoTreeInput & { subcommand: "tree" }, options?: Options): Promise<RepoTree>;
  /** Gather a repository's layout, README and manifests. */
  repo(input: RepoBriefInput & { subcommand: "brief" }, options?: Options): Promise<RepoBrief>;
  /** Describe an image, or answer a question about it. */
  vision(input: VisionAnalyzeInput & { subcommand: "analyze" }, options?: Options): Promise<string>;
  /** Turn a picture of an interface into code. */
  vision(input: VisionUiToCodeInput & { subcommand: "ui-to-code" }, options?: Options): Promise<string>;
  /** Transcribe the text in an image. */
  vision(input: VisionExtractTextInput & { subcommand: "extract-text" }, options?: Options): Promise<string>;
  /** Explain the error in a screenshot, and how to fix it. */
  vision(input: VisionDiagnoseErrorInput & { subcommand: "diagnose-error" }, options?: Options): Promise<string>;
  /** Explain a technical diagram. */
  vision(input: VisionDiagramInput & { subcommand: "diagram" }, options?: Options): Promise<string>;
  /** Read the figures and trends of a chart. */
  vision(input: VisionChartInput & { subcommand: "chart" }, options?: Options): Promise<string>;
  /** List the differences between two screenshots. */
  vision(input: VisionDiffInput & { subcommand: "diff" }, options?: Options): Promise<string>;
  /** Describe a video, or answer a question about it. */
  vision(input: VisionVideoInput & { subcommand: "video" }, options?: Options): Promise<string>;
}
