// Every option that is set goes on the wire, is applied by us, or is refused. None is dropped.
import { CAPABILITIES, PROVIDERS } from "../../generated/registry.js";
import type { OptionName, Options } from "../core/descriptor.js";
import { failure, type ScoutlineError } from "../core/errors.js";
import { listOf } from "../core/text.js";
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

/** The first of the chosen options, or pair of them, that an offer can neither honour nor have applied for it. */
function firstRefused(offer: Options, { capability }: Candidate, set: [string, unknown][]): string | undefined {
  const { honours = [], applies = [], conflicts = [] } = offer;
  const possible = [...honours, ...applies, ...(CAPABILITIES[capability].applies ?? [])];
  const isSet = (name: OptionName): boolean => set.some(([field, value]) => covers([name], field, value));
  const conflict = conflicts.find((pair) => pair.every(isSet))?.map((name) => name.replace("=", " "));
  return set.find(([field, value]) => !covers(possible, field, value))?.[0] ?? conflict?.join(" together with ");
}

/** Why this candidate cannot take the request's options, and who can. */
export function refusedOption(candidate: Candidate, request: object): ScoutlineError | undefined {
  const set = chosen(candidate, request);
  const refused = firstRefused(optionsOf(candidate), candidate, set);
  if (!refused) return undefined;
  const takers = PROVIDERS.filter(({ capabilities: { [candidate.capability]: offer } }) => {
    return offer && !firstRefused(offer, candidate, set);
  }).map(({ id }) => id);
  const who = `${candidate.provider.label}${candidate.free ? "'s free tier" : ""}`;
  return failure("unfit", `${who} does not support ${refused}`, {
    help: `Leave the option out${takers.length > 0 ? `, or set up and use ${listOf(takers)}` : ""}.`,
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
