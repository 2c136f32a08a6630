// What the engine asks of a normalizer, and what it gets back. Options that a provider does not honour arrive unset.
import type { Progress } from "./context.js";

type Maybe<T> = T | null | undefined;

export type Recency = "oneDay" | "oneWeek" | "oneMonth" | "oneYear" | "noLimit";
export type Format = "markdown" | "text";
export type ContentSize = "medium" | "high";

export interface SearchRequest {
  query: string;
  /** How many results to ask for: 10 or more. */
  count?: number;
  domain?: string;
  recency?: Recency;
  contentSize?: ContentSize;
  location?: "cn" | "us";
  topic?: "general" | "news" | "finance";
  type?: "video";
}

/** A result as the provider gave it. The engine drops rows without a URL and makes the rest plain text. */
export interface RawHit {
  url: Maybe<string>;
  title?: Maybe<string>;
  summary?: Maybe<string>;
  source?: Maybe<string>;
  date?: Maybe<string>;
}

export interface ReadRequest {
  url: string;
  format?: Format;
  noImages?: boolean;
  withLinks?: boolean;
  withImagesSummary?: boolean;
  noGfm?: boolean;
  keepImgDataUrl?: boolean;
  /** Seconds. */
  timeout?: number;
}

export interface Link {
  text?: Maybe<string>;
  url: string;
}

/** The engine fails a page that is empty, is a challenge, or has an error status. */
export interface Page {
  content: Maybe<string>;
  finalUrl?: Maybe<string>;
  title?: Maybe<string>;
  /** The site's own status. */
  status?: Maybe<number>;
  /** For `withLinks` and `withImagesSummary`: listed after the content. */
  links?: Link[];
  images?: Link[];
  /** The content is a text or data file rather than Markdown, so no option may rewrite it. */
  verbatim?: boolean;
  metadata?: unknown;
  external?: unknown;
}

export interface MapRequest {
  url: string;
  limit: number;
  depth?: number;
  breadth?: number;
  /** Regular expressions for the path. */
  selectPaths?: string[];
  excludePaths?: string[];
  instructions?: string;
}

export interface CrawlRequest extends MapRequest {
  format?: Format;
  contentSize?: ContentSize;
  /** Seconds. */
  timeout?: number;
}

export interface Crawl {
  /** A page that is empty or has an error status is moved to `failed` by the engine. */
  pages: { url: string; content: Maybe<string>; status?: Maybe<number>; verbatim?: boolean }[];
  failed?: { url: string; reason: string }[];
  /** Time ran out first, so it is not cached. */
  partial?: boolean;
}

export interface ResearchRequest {
  query: string;
  /** The provider's own name for the tier, from its descriptor. */
  tier: string;
  outputLength?: "short" | "standard" | "long";
  citationFormat?: "numbered" | "mla" | "apa" | "chicago";
  domain?: string;
}

export interface Research {
  /** Markdown, in which a marker `[N]` points at `sources[N - 1]`. */
  report: string;
  sources: { title?: Maybe<string>; url?: Maybe<string> }[];
  /** Reported in place of `--model`, where the provider names what ran. */
  model?: Maybe<string>;
}

export type JobState<Result> =
  | { status: "running"; id: string; progress?: Progress }
  | { status: "done"; result: Result }
  /** The provider itself says that the job ended without a result. */
  | { status: "failed"; reason: string };

/** A provider whose one request does the whole job has only `create`, which answers `done`. */
export interface JobSteps<Request, Result, Api> {
  create(request: Request, api: Api, call: Call): Promise<JobState<Result>>;
  poll?(id: string, api: Api, call: Call): Promise<JobState<Result>>;
  cancel?(id: string, api: Api, call: Call): Promise<unknown>;
  /** The id of a job for this request that was created at or after `since`, where the provider can list jobs. */
  find?(search: { request: Request; since: number }, api: Api, call: Call): Promise<string | undefined>;
}

export interface RepoRequest {
  /** "owner/name" */
  repository: string;
  ref?: string;
}

export interface RepoEntry {
  /** From the repository's root. */
  path: string;
  kind: "file" | "directory";
  /** The provider's handle for a directory, given back to it when that directory is listed. */
  id?: string;
}

export interface Listing {
  entries: RepoEntry[];
  /** The directories whose every child is among `entries`; "" is the root. */
  complete: string[];
}

export interface Media {
  kind: "image" | "video";
  /** An http(s) URL or a `data:` URI. */
  url: string;
}

export interface VisionRequest {
  /** The standing instruction for this kind of task. */
  instruction: string;
  prompt: string;
  media: Media[];
}

export interface QuotaWindow {
  remainingPercent?: number;
  used?: number;
  limit?: number;
  remaining?: number;
  durationSeconds?: number;
  resetsAt?: string;
}

export interface QuotaCategory {
  name: string;
  unit: "requests" | "tokens" | "credits" | "usd";
  current: QuotaWindow;
  weekly?: QuotaWindow;
}

export interface Quota {
  plan?: string;
  categories: QuotaCategory[];
  warnings?: string[];
}

/** What a normalizer may know and do besides calling its API. */
export interface Call {
  /** There is no key: this is the vendor's free tier. */
  free: boolean;
  /** Which of the descriptor's `auth.kinds` the key is. */
  keyKind?: string;
  /** The user asked for no cached copy, the provider's included. */
  fresh: boolean;
  now: number;
  setting(name: string): string | number;
  notice(line: string): void;
  progress(update: Progress): void;
  /** A small note, kept on disk for this provider and key. */
  recall(name: string): string | undefined;
  remember(name: string, value: string | undefined): void;
  /** Counts in the ledger a second billed request that this attempt is about to make. */
  billsAgain(): void;
  /** Passes on quota figures that came with an ordinary reply. */
  sawQuota(quota: Quota): void;
}

/** Each task that is one call: its request and its result. */
export interface Tasks {
  search: [SearchRequest, RawHit[]];
  read: [ReadRequest, Page];
  map: [MapRequest, string[]];
  repoSearch: [
    RepoRequest & { query: string; language?: "en" | "zh" },
    { text: string; title?: string; url?: string }[],
  ];
  repoRead: [RepoRequest & { path: string }, string];
  /** Lists `path`, and as much below it as the same request gives. */
  repoList: [RepoRequest & Omit<RepoEntry, "kind">, Listing];
  vision: [VisionRequest, Maybe<string>];
  quota: [Record<never, never>, Quota];
  /** The free key check: resolves, with anything, if the key is good. */
  check: [Record<never, never>, unknown];
}

export type Task = keyof Tasks;
export type RequestOf<T extends Task> = Tasks[T][0];
export type ResultOf<T extends Task> = Tasks[T][1];

export type Normalizer<Api> = {
  [T in Task]: (request: RequestOf<T>, api: Api, call: Call) => Promise<ResultOf<T>>;
} & {
  crawl: JobSteps<CrawlRequest, Crawl, Api>;
  research: JobSteps<ResearchRequest, Research, Api>;
};
