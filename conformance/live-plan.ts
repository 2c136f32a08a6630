// Which of a provider's cases can be put to the real service, and what that spends.
import type { CapabilityId } from "../generated/ids.js";
import { CAPABILITIES } from "../generated/registry.js";
import type { Provider } from "../src/core/contract.js";
import { sortedJson } from "../src/core/json.js";
import { plural } from "../src/core/text.js";
import type { Case } from "./case.js";
import { pictureOf } from "./mappings.js";

const PICTURE = "picture.png";

/** Things that exist, in place of those that the cases make up. */
const REAL: Record<string, unknown> = {
  url: "https://example.com/",
  domain: "wikipedia.org",
  repository: "expressjs/express",
  ref: "master",
  limit: 2,
  source: PICTURE,
  expected: PICTURE,
  actual: PICTURE,
};

const PAID_JOBS: CapabilityId[] = ["crawl", "research"];

export interface Trial {
  capability: CapabilityId;
  cases: Case[];
  /** Why it is not run. */
  skipped?: string;
}

function withRealInput(testCase: Case): Case {
  const real: Record<string, unknown> = {
    ...REAL,
    path: testCase.input.subcommand === "read" ? "package.json" : "lib",
  };
  const input = Object.fromEntries(
    Object.entries(testCase.input).map(([field, value]) => [field, real[field] ?? value]),
  );
  if (testCase.capability === "crawl") input.limit = REAL.limit;
  if (input.subcommand === "read") input.path = real.path;
  return { ...testCase, input, files: { ...testCase.files, [PICTURE]: pictureOf("chart") } };
}

/** An error cannot be ordered from a real service, and a case with variables of its own may need another account. */
const canRunLive = ({ gives, env = {}, input }: Case, { setUpBy = [] }: Provider): boolean =>
  gives !== undefined && Object.keys(env).every((name) => setUpBy.includes(name)) && !input.dryRun && !input.detach;

function whySkipped(provider: Provider, capability: CapabilityId, paid: boolean): string | undefined {
  if (provider.capabilities[capability]?.gated) return "`npm run attest` tries it";
  if (capability === "vision.video") return "there is no sample video";
  if (PAID_JOBS.includes(capability) && provider.auth && !paid) return "a paid job, run only with --paid";
}

export function planTrials(provider: Provider, cases: Case[], paid: boolean): Trial[] {
  const runnable = cases.filter((testCase) => canRunLive(testCase, provider)).map(withRealInput);
  // Cases that differ only in the stand-in's answer are one request.
  const byRequest = runnable.map((each) => [sortedJson([each.command, each.input, Boolean(each.free)]), each] as const);
  const distinct = [...new Map(byRequest.toReversed()).values()].toReversed();
  return (Object.keys(provider.capabilities) as CapabilityId[]).map((capability) => {
    const own = distinct.filter((testCase) => testCase.capability === capability);
    return {
      capability,
      cases: own,
      skipped: own.length > 0 ? whySkipped(provider, capability, paid) : "no case can run live",
    };
  });
}

export function costOf(provider: Provider, { capability, cases, skipped }: Trial): string {
  if (skipped) return `skipped: ${skipped}`;
  const { tiers, billed } = provider.capabilities[capability] ?? {};
  const costs = provider.auth && !provider.open && (billed || CAPABILITIES[capability].counts);
  const charged = costs ? cases.filter(({ free }) => !free) : [];
  const prices = charged.flatMap(({ input }) => tiers?.[(input.model ?? "auto") as keyof typeof tiers]?.price ?? []);
  return `${plural(cases.length, "case")}, ${charged.length} billed${prices.length > 0 ? ` (${prices.join("; ")})` : ""}`;
}
