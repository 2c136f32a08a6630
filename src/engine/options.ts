// Every option that is set goes on the wire, is applied by us, or is refused. None is dropped.
import { CAPABILITIES } from "../../generated/registry.js";
import type { OptionName, Options } from "../core/descriptor.js";
import { failure, type ScoutlineError } from "../core/errors.js";
import type { Candidate } from "./setup.js";

type Fields = Record<string, unknown>;

export interface Split<Request> {
  /** For the normalizer. */
  wire: Request;
  /** For the operation to apply. */
  local: Partial<Request>;
}

const optionsOf = ({ offer, free }: Candidate): Options => (free && offer.free ? offer.free : offer);

const covers = (names: OptionName[] | undefined, field: string, value: unknown): boolean =>
  Boolean(names?.includes(field) || names?.includes(`${field}=${value}`));

/** The options that the request sets to something other than their default. */
function chosen({ capability }: Candidate, request: object): [string, unknown][] {
  const { options = [], defaults } = CAPABILITIES[capability];
  return Object.entries(request).filter(
    ([field, value]) =>
      options.includes(field) && value !== undefined && value !== false && value !== defaults?.[field],
  );
}

/** The error for the first option that this candidate can neither honour nor have applied for it. */
export function refusedOption(candidate: Candidate, request: object): ScoutlineError | undefined {
  const { honours = [], applies = [], conflicts = [] } = optionsOf(candidate);
  const possible = [...honours, ...applies, ...(CAPABILITIES[candidate.capability].applies ?? [])];
  const set = chosen(candidate, request);
  const find = (name: OptionName): [string, unknown] | undefined =>
    set.find(([field, value]) => covers([name], field, value));
  const unknown = set.find(([field, value]) => !covers(possible, field, value))?.[0];
  const conflict = conflicts.find((pair) => pair.every(find))?.map((name) => name.replace("=", " "));
  if (!unknown && !conflict) return undefined;
  const who = `${candidate.provider.label}${candidate.free ? "'s free tier" : ""}`;
  return failure("unfit", `${who} does not support ${unknown ?? conflict?.join(" together with ")}`, {
    help: "Leave the option out, or use a provider that supports it: the command's --help lists them.",
  });
}

export function splitOptions<Request extends object>(candidate: Candidate, request: Request): Split<Request> {
  const { options = [] } = CAPABILITIES[candidate.capability];
  const isForWire = ([field, value]: [string, unknown]): boolean =>
    value !== undefined &&
    (!options.includes(field) || (value !== false && covers(optionsOf(candidate).honours, field, value)));
  const wire: Fields = Object.fromEntries(Object.entries(request).filter(isForWire));
  const local: Fields = Object.fromEntries(chosen(candidate, request).filter((option) => !isForWire(option)));
  return { wire, local } as Split<Request>;
}
