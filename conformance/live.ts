// `npm run conformance:live -- --provider ID [--paid] [--dry-run] [--out FOLDER]`: the cases, against the real service.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Provider } from "../src/core/contract.js";
import { invalid } from "../src/core/errors.js";
import { providerNamed } from "../src/engine/setup.js";
import { type Assertion, ATTESTATIONS, type Binding, bindingOf, saveVerdict, type Verdict } from "./attestation.js";
import { costOf, planTrials, type Trial } from "./live-plan.js";
import { casesOf, envelopeProblems, hasSubstance, perform } from "./run-case.js";
import { runScript } from "./script.js";
import { isRehearsal, liveEnv, offlineProblems, regenerate, requireConsent, verdictOn } from "./trial.js";

const OPTIONS = {
  provider: { type: "string", default: "" },
  paid: { type: "boolean", default: false },
  "dry-run": { type: "boolean" },
  out: { type: "string" },
} as const;

async function tryOut(provider: Provider, { capability, cases }: Trial, binding: Binding): Promise<Verdict> {
  const assertions: Assertion[] = [];
  const note = (id: string, problems: string[]): void => {
    console.log([`${problems.length > 0 ? "FAIL" : "ok  "} ${capability}: ${id}`, ...problems].join("\n       "));
    assertions.push({ id, passed: problems.length === 0 });
  };
  const offline = await offlineProblems(provider, capability);
  note("the offline cases", offline);
  if (offline.length > 0) return { offline: "fail" };

  const values: unknown[] = [];
  for (const testCase of cases) {
    const outcome = await perform(provider, testCase, { env: liveEnv(process.env, provider, testCase.free) });
    if ("value" in outcome) values.push(outcome.value);
    note(
      `${testCase.name}${testCase.free ? " (free tier)" : ""}`,
      "value" in outcome
        ? envelopeProblems(testCase, outcome.value)
        : [`${outcome.error.code} ${outcome.error.message}`],
    );
  }
  // A narrow filter may rightly find nothing, but not every request.
  note("an answer with something in it", values.some(hasSubstance) ? [] : ["there was none"]);
  return verdictOn(binding, assertions, values, isRehearsal(process.env, provider));
}

await runScript(async () => {
  const { values: options } = parseArgs({ options: OPTIONS });
  const provider = await providerNamed(options.provider, "--provider");
  const trials = planTrials(provider, await casesOf(provider), options.paid);
  if (!options["dry-run"]) requireConsent(process.env, provider);
  console.log(trials.map((trial) => `${trial.capability}: ${costOf(provider, trial)}`).join("\n"));
  if (options["dry-run"]) return true;
  if (isRehearsal(process.env, provider) && !options.out) {
    throw invalid(
      `${provider.label}'s base URL is overridden, so this run is no evidence.`,
      "Give --out FOLDER to rehearse.",
    );
  }

  const folder = options.out ? resolve(options.out) : ATTESTATIONS;
  const verdicts: Verdict[] = [];
  for (const trial of trials.filter(({ skipped }) => !skipped)) {
    const binding = bindingOf(provider, trial.capability);
    const verdict = await tryOut(provider, trial, binding);
    saveVerdict(folder, binding, verdict);
    verdicts.push(verdict);
  }
  const attested = verdicts.filter(({ attestation }) => attestation).length;
  console.log(`${attested} of ${verdicts.length} capabilities attested, in ${folder}`);
  if (folder === ATTESTATIONS) await regenerate();
  return attested > 0 && attested === verdicts.length;
});
