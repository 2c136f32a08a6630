// The vocabulary of `specs/providers/ID.ts`. The generator copies those entries into the registry.
import type { CapabilityId } from "../../generated/ids.js";
import type { Fault } from "./errors.js";

/** An option's input field, such as "recency", or one of its values, such as "topic=news". */
export type OptionName = string;

export interface Options {
  /** Passed to the normalizer, which puts them on the wire. */
  honours?: OptionName[];
  /** Applied by us to the reply, besides those that the capability applies for every provider. */
  applies?: OptionName[];
  /** Pairs that cannot go together: the first is refused when the second is also set. */
  conflicts?: [OptionName, OptionName][];
}

export interface Tier {
  /** The provider's name for it. */
  name: string;
  /** The listed price, as text. */
  price: string;
  /** How long to wait for it by default. */
  waitSeconds: number;
}

export interface MediaLimits {
  /** Media types, such as "image/png". */
  types: string[];
  maxBytes: number;
  maxSide?: number;
}

/** One provider's supply of one capability. */
export interface Offer extends Options {
  /** `documented`: from vendor documents. `recorded`: checked against published real traffic. */
  evidence: "documented" | "recorded" | "attested";
  /** Present if the vendor serves it with no key, with the options that work there. */
  free?: Options;
  /** The deadline of one request, where 30 s does not suit. */
  timeoutMs?: number;
  /** Variables that replace that deadline, ahead of the provider's own. */
  timeoutEnv?: string[];
  /** The quota categories that this capability draws on; the first one present ranks the provider. */
  drawsOn?: string[];
  /** For `quota`: there is no free endpoint, so it is asked only by the `quota` command, and counted. */
  billed?: boolean;
  /** For jobs: the provider gives an id that can be polled later. */
  resumable?: boolean;
  /** For jobs: a variable that fixes the polling interval, in milliseconds. */
  pollEnv?: string[];
  /** For research: what each `--model` buys. */
  tiers?: Record<"mini" | "auto" | "pro", Tier>;
  /** For reading: it is given a gist's raw address in place of the page's. */
  rawGists?: boolean;
  /** For vision: what can be uploaded. */
  media?: MediaLimits;
  /** For vision: the provider fetches a URL itself. */
  fetchesUrls?: boolean;
  /** For repositories: the root's listing holds the whole tree, so every walk starts there. */
  listsWhole?: boolean;
  /** Implemented, but offered only once a live run has attested it. */
  gated?: boolean;
  /** Normalizer methods that need a key although the provider is otherwise open to all. */
  keyedTasks?: string[];
}

/** One contract file, served from one base URL. */
export interface Service {
  /** A file in `specs/`. */
  spec: string;
  /** The origin. `SCOUTLINE_<ID>_BASE_URL` replaces it. */
  url?: string;
  /** What comes between the origin and the contract's paths. */
  prefix?: string;
  /** The vendor's own base URL variables. They replace origin and prefix together. */
  env?: string[];
  /** Sent with every request. */
  headers?: Record<string, string>;
}

/** A reply matches a rule when it meets every condition that the rule has. */
export interface ErrorRule {
  status?: number[];
  /** The vendor's code, read from `ErrorTable.code`. */
  code?: string[];
  /** A dotted path that is present in the body. */
  has?: string;
  /** A header that is present, or "name=value". */
  header?: string;
  /** Part of the message, for the few vendors that give nothing else to go by. */
  text?: string;
  fault: Fault;
  /** Our words for the cause, following the provider's name: "has no such model in this plan". */
  says?: string;
  help?: string;
  /** How long to hold off when the reply does not say. */
  waitMs?: number;
}

export interface ErrorTable {
  /** Dotted paths to the vendor's error code; the first one present counts. */
  code?: string[];
  /** Dotted paths to the vendor's message, which only rules and `--verbose` see. */
  message?: string[];
  /** An HTTP 200 is a failure when this path is present and holds any other value. */
  success?: { path: string; is: string | number | boolean };
  /** Dotted paths to a wait in seconds. */
  wait?: string[];
  /** A pattern that finds in the message a wait in seconds, or a local time in `zone`. */
  waitText?: { pattern: string; zone?: string };
  /** A pattern that finds an HTTP status and a body in an MCP tool's error text. */
  toolError?: string;
  /** Tried in order, before the shared mapping of statuses. */
  rules?: ErrorRule[];
}

export interface Descriptor {
  /** Its place in registry order, which breaks every tie. */
  order: number;
  label: string;
  /** Where to get a key. */
  signUp?: string;
  auth?: {
    /** Key variables; the first one set wins. */
    env: string[];
    /** Key variables for a user's own server. They come first, and only count, when the variable `base` holds `path`. */
    ownServer?: { env: string[]; base: string; path: string };
    header: string;
    scheme?: string;
    /** Sent instead of the key on the free tier. */
    freeHeaders?: Record<string, string>;
    /** Kinds of key that the normalizer must tell apart, by prefix. */
    kinds?: Record<string, string>;
  };
  /** Eligible with no key or setting at all. Its key, if any, does not count as having set up a provider. */
  open?: boolean;
  /** Variables that set the provider up without a key, such as the address of a self-hosted server. */
  setUpBy?: string[];
  /** With one service the normalizer calls `api.METHOD`, with several `api.SERVICE.METHOD`. */
  services: Record<string, Service>;
  /** A variable that moves every service to another origin. Names match in any case. */
  regions?: { env: string[]; urls: Record<string, string> };
  /** Variables for the deadline of one request, in milliseconds; a value under `secondsBelow` is seconds. */
  timeout?: { env: string[]; secondsBelow?: number };
  /** Values that the normalizer reads through `call.setting`. */
  settings?: Record<string, { env: string[]; default: string | number }>;
  /** The vendor's published rate limit, for the docs. */
  rate?: string;
  errors?: ErrorTable;
  capabilities: Partial<Record<CapabilityId, Offer>>;
}

export interface Capability {
  /** The normalizer methods that make it up. */
  tasks: string[];
  /** Request fields that a provider has to honour, have applied for it, or refuse. */
  options?: OptionName[];
  /** Options that we apply ourselves for any provider that does not honour them. */
  applies?: OptionName[];
  /** Each option's default, from the operation's schema. An option at its default is never refused. */
  defaults?: Record<string, unknown>;
  /** How many times a passing fault is retried. */
  retries: number;
  /** Which of the ledger's counters an attempt adds to. Free checks have none. */
  counts?: "estimateUnits" | "unknownCount";
}
