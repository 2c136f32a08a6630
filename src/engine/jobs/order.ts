// What an operation asks of the job runner.
import { COMMANDS } from "../../../generated/commands.js";
import type { Context } from "../../core/context.js";
import type { Tier } from "../../core/descriptor.js";
import { type JobKind, jobHash } from "../../store/jobs.js";
import { baseUrlsOf } from "../base-url.js";
import { splitOptions } from "../options.js";
import type { Candidate } from "../setup.js";
import { cacheName } from "../supply.js";

export const DEFAULT_WAIT_SECONDS = 300;

export type Fields = Record<string, unknown>;

export interface JobOrder {
  kind: JobKind;
  request: object;
  /** The same request under the command's own field names. */
  typed: Fields;
  /** The input fields that repeat the command, its operand first. */
  rerun: Fields;
  /** Kept with the job, so that `jobs resume` presents the result as this command would. */
  view: object;
  /** Picks the provider's tier. */
  model?: "mini" | "auto" | "pro";
  /** A URL that the provider would be given. */
  url?: string;
  /** Seconds. */
  timeout?: number;
  noCache?: boolean;
  detach?: boolean;
}

/** An order as one provider would take it. */
export interface Placement {
  candidate: Candidate;
  wire: object;
  tier?: Tier;
  waitSeconds: number;
  hash: string;
  cacheName: string;
}

export function place(ctx: Context, order: JobOrder, candidate: Candidate): Placement {
  const { kind } = order;
  const { provider, offer, key } = candidate;
  const tier = order.model && offer.tiers?.[order.model];
  const wire = { ...splitOptions(candidate, order.request).wire, tier: tier?.name };
  // A rerun that is willing to wait longer is still the same job.
  const identity = { ...wire, timeout: undefined, bases: baseUrlsOf(ctx.env, provider) };
  return {
    candidate,
    wire,
    tier,
    waitSeconds: order.timeout ?? tier?.waitSeconds ?? DEFAULT_WAIT_SECONDS,
    hash: jobHash(provider.id, kind, key, identity),
    cacheName: cacheName(ctx, candidate, `${kind}-${kind}-fetch`, wire),
  };
}

export const defaultsOf = async (kind: JobKind): Promise<Fields> =>
  (await COMMANDS[kind].load()).default[kind]?.defaults ?? {};
