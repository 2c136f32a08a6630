// `npm run attest -- --operation NAME`: tries one of MiniMax's gated mappings on the real service.
import { parseArgs } from "node:util";
import type { Provider } from "../src/core/contract.js";
import { invalid } from "../src/core/errors.js";
import { listOf } from "../src/core/text.js";
import { providerNamed } from "../src/engine/setup.js";
import { ATTESTATIONS, type Binding, bindingOf, saveVerdict, type Verdict } from "./attestation.js";
import { judge, MAPPINGS, type Mapping, pictureOf } from "./mappings.js";
import { perform } from "./run-case.js";
import { runScript } from "./script.js";
import { isRehearsal, liveEnv, offlineProblems, regenerate, requireConsent, verdictOn } from "./trial.js";

function chosenMapping(): [name: string, Mapping] {
  const { operation } = parseArgs({ options: { operation: { type: "string" } } }).values;
  const found = Object.entries(MAPPINGS).find(([name, { capability, input }]) =>
    [name, capability, input.subcommand].includes(operation ?? ""),
  );
  if (found) return found;
  throw invalid(`--operation must be ${listOf(Object.keys(MAPPINGS))}.`);
}

async function tryOut(provider: Provider, name: string, mapping: Mapping, binding: Binding): Promise<Verdict> {
  const problems = await offlineProblems(provider, mapping.capability);
  if (problems.length > 0) {
    console.log(["The offline cases fail, so nothing is sent:", ...problems].join("\n"));
    return { offline: "fail" };
  }
  console.log(`Sending one picture to ${provider.label}, which counts against the plan.`);
  const outcome = await perform(
    provider,
    { command: "vision", input: { ...mapping.input, source: "trial.png" }, files: { "trial.png": pictureOf(name) } },
    { env: liveEnv(process.env, provider) },
  );
  if ("error" in outcome) {
    const { error } = outcome;
    // A bad key or an outage says nothing about the mapping, so the verdict on file stands.
    if (error.fault !== "request") throw error.with({ message: `No verdict: ${error.message}` });
    console.log(error.message);
    return { offline: "pass", live: "fail" };
  }
  const assertions = judge(mapping, String(outcome.value));
  for (const { id, passed } of assertions) console.log(`${passed ? "ok  " : "FAIL"} ${id}`);
  const verdict = verdictOn(binding, assertions, outcome.value, isRehearsal(process.env, provider));
  if (!verdict.attestation) console.log(`The answer was ${JSON.stringify(outcome.value)}`);
  return verdict;
}

await runScript(async () => {
  const [name, mapping] = chosenMapping();
  const provider = await providerNamed("minimax", "The provider");
  requireConsent(process.env, provider);
  const binding = bindingOf(provider, mapping.capability, true);
  const verdict = await tryOut(provider, name, mapping, binding);
  const path = saveVerdict(ATTESTATIONS, binding, verdict);
  console.log(
    `${name} at revision ${binding.mappingRevision} is ${verdict.attestation ? "attested" : "pending"}: ${path}`,
  );
  if (verdict.attestation?.rehearsal)
    console.log("The base URL is overridden: `npm test` fails while this file is kept.");
  await regenerate();
  return Boolean(verdict.attestation);
});
