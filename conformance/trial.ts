// The steps of a live run that `conformance:live` and `attest` share.
import type { CapabilityId } from "../generated/ids.js";
import { PROVIDERS } from "../generated/registry.js";
import type { Env } from "../src/core/context.js";
import type { Provider } from "../src/core/contract.js";
import { findVariable } from "../src/core/env.js";
import { misconfigured } from "../src/core/errors.js";
import { sha256 } from "../src/core/hash.js";
import { baseUrlsOf } from "../src/engine/base-url.js";
import type { Assertion, Binding, Verdict } from "./attestation.js";
import { gapsIn } from "./coverage.js";
import { casesOf, runCase } from "./run-case.js";

const setUpVariables = ({ auth, setUpBy = [] }: Provider): string[] => [...(auth?.env ?? []), ...setUpBy];

export function requireConsent(env: Env, provider: Provider): void {
  if (env.SCOUTLINE_LIVE_TESTS !== "1") {
    throw misconfigured(
      `This calls ${provider.label} for real, and may be billed.`,
      "Set SCOUTLINE_LIVE_TESTS=1 to allow it.",
    );
  }
  const names = setUpVariables(provider);
  if (names.length > 0 && !findVariable(env, names)) throw misconfigured(`${names[0]} is not set.`);
}

/** The environment with no other provider set up, and for a free tier not this one either. */
export function liveEnv(env: Env, provider: Provider, free?: boolean): Env {
  const hidden = PROVIDERS.filter((other) => free || other !== provider).flatMap(setUpVariables);
  return Object.fromEntries(Object.entries(env).filter(([name]) => ![...hidden, "SCOUTLINE_KEYLESS"].includes(name)));
}

/** Whether a variable sends the calls somewhere other than the vendor. A self-hosted server has no other address. */
export function isRehearsal(env: Env, provider: Provider): boolean {
  const honest = [...(provider.regions?.env ?? []), ...(provider.setUpBy ?? [])];
  const plain = baseUrlsOf(Object.fromEntries(honest.map((name) => [name, env[name]])), provider);
  return Object.entries(baseUrlsOf(env, provider)).some(([service, url]) => url !== plain[service]);
}

/** What is wrong offline with one capability. */
export async function offlineProblems(provider: Provider, capability: CapabilityId): Promise<string[]> {
  const cases = await casesOf(provider);
  const problems = (await gapsIn(provider, cases)).filter((gap) => gap.startsWith(`${capability} `));
  for (const testCase of cases.filter((each) => each.capability === capability)) {
    problems.push(...(await runCase(provider, testCase)).map((problem) => `${testCase.name}: ${problem}`));
  }
  return problems;
}

/** The verdict on a live run that followed an offline pass. */
export function verdictOn(binding: Binding, assertions: Assertion[], results: unknown, rehearsal: boolean): Verdict {
  if (!assertions.every(({ passed }) => passed)) return { offline: "pass", live: "fail" };
  return {
    offline: "pass",
    live: "pass",
    attestation: {
      schemaVersion: 1,
      ...binding,
      testedAt: new Date().toISOString(),
      resultDigest: sha256(JSON.stringify(results)),
      assertions,
      rehearsal: rehearsal || undefined,
    },
  };
}

/** Has the generator compile the attestations into the registry, the help and the docs. */
export async function regenerate(): Promise<void> {
  await import("../codegen/main.js");
  console.log("The registry, the help and the matrix are regenerated. `npm run build` puts them into the CLI.");
}
