// Replays one recorded reply: first through the contract and the error table, then through the normalizer.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { createContext, type Env } from "../src/core/context.js";
import type { Provider } from "../src/core/contract.js";
import { asScoutlineError, type Fault, type ScoutlineError } from "../src/core/errors.js";
import { valueAt } from "../src/core/json.js";
import { openSession } from "../src/engine/session.js";
import type { Candidate } from "../src/engine/setup.js";
import type { Case, Reply } from "./case.js";
import { SAME_REPLY } from "./explained.js";
import { callsFor, everyCall, type Recording, recordedReply } from "./recording.js";
import { envelopeProblems, hasSubstance, intercepted, type Outcome, offlineEnv, perform } from "./run-case.js";
import { type RawReply, StandIn } from "./stand-in.js";
import { readRequest, type WireCall, type WireRequest } from "./wire.js";

/** A recording's name is all that says what it shows. */
const NAMED_FAULTS: [RegExp, Fault[]][] = [
  [/(bad|invalid)-(key|credentials)/, ["auth"]],
  [/error.*rate-limit|\d-rate-limit/, ["rate", "quota"]],
  [/error-quota|\d-(credits|balance)|(plan|paygo)-limit/, ["quota"]],
  [/no-results/, ["empty"]],
];
const NAMED_FAILURE = /error|failed/;
const NAMED_EMPTY = /empty|no-results/;

/** Answers `times` requests for the call with the recording, and all others as the case does. */
function substituting(
  provider: Provider,
  env: Env,
  exchanges: Case["exchanges"],
  call: string,
  response: Reply,
  times: number,
): (request: WireRequest) => RawReply {
  const standIn = new StandIn(provider, env, undefined, exchanges);
  let served = 0;
  return (request) =>
    readRequest(provider, env, request).some(({ name }) => name === call) && served++ < times
      ? recordedReply(response, request)
      : standIn.answer(request);
}

/** Makes the call alone, with no normalizer. */
async function throughContract(
  provider: Provider,
  env: Env,
  { name, args }: WireCall,
  response: Reply,
): Promise<Outcome> {
  const home = mkdtempSync(join(tmpdir(), "scoutline-replay-"));
  const [capability, offer] = Object.entries(provider.capabilities)[0] ?? [];
  const candidate = { provider, capability, offer, key: env[provider.auth?.env[0] ?? ""], free: false } as Candidate;
  const answer = substituting(provider, env, [], name, response, Number.POSITIVE_INFINITY);
  return intercepted(answer, async (instance) => {
    try {
      const ctx = createContext({ ...instance, env: { ...env, HOME: home } });
      const method = valueAt((await openSession(ctx, candidate)).api, name) as (
        args: object,
        options: object,
      ) => unknown;
      return { value: await method(args, { onEvent() {} }) };
    } catch (error) {
      return { error: asScoutlineError(error) };
    } finally {
      rmSync(home, { recursive: true, force: true });
    }
  });
}

/** Runs a case that makes this call, with the recording in place of the case's own reply. */
async function caseProblems(
  provider: Provider,
  testCase: Case,
  call: string,
  name: string,
  response: Reply,
): Promise<string[]> {
  const env = offlineEnv(provider, testCase);
  // A map keeps only the links of the site that was asked for, so ask for the recorded one.
  const site = JSON.stringify(response.body ?? "").match(/https:\/\/[\w.-]+/)?.[0];
  const input = testCase.capability === "map" && site ? { url: site } : testCase.input;
  // A job that was recorded while still running is then finished by the case's last answer.
  const outcome = await intercepted(substituting(provider, env, testCase.exchanges, call, response, 1), (instance) =>
    perform(provider, { ...testCase, input }, { ...instance, env }),
  );
  if ("error" in outcome) {
    const { error } = outcome;
    const meant = NAMED_FAILURE.test(name) && error.code === "API_ERROR" && error.fault !== "malformed";
    return meant ? [] : [`fails in the normalizer with ${error.code}`];
  }
  if (NAMED_FAILURE.test(name)) return ["passes as a success"];
  const isHollow = !hasSubstance(outcome.value) && !NAMED_EMPTY.test(name);
  return isHollow ? ["gives an empty result"] : envelopeProblems(testCase, outcome.value);
}

function errorProblems(name: string, { code, fault, message }: ScoutlineError, { status = 200 }: Reply): string[] {
  const wanted = NAMED_FAULTS.find(([pattern]) => pattern.test(name))?.[1];
  if (wanted) return fault && wanted.includes(fault) ? [] : [`is read as the fault ${fault}, not ${wanted[0]}`];
  const isMeant = (status >= 300 || NAMED_FAILURE.test(name)) && fault && fault !== "malformed";
  return isMeant ? [] : [`fails with ${code}: ${message}`];
}

async function callProblems(
  provider: Provider,
  cases: Case[],
  env: Env,
  call: WireCall,
  name: string,
  response: Reply,
): Promise<string[]> {
  const outcome = await throughContract(provider, env, call, response);
  if ("error" in outcome) return errorProblems(name, outcome.error, response);
  const isJson =
    !call.mcp &&
    typeof response.body === "object" &&
    typeof outcome.value === "object" &&
    !Buffer.isBuffer(outcome.value);
  if (isJson && !isDeepStrictEqual(outcome.value, response.body)) return ["loses rows or fields to our contract"];

  // Nothing reads the reply to a cancellation.
  if (/cancel/i.test(call.name)) return [];

  const hosts = cases.filter(
    ({ gives, exchanges }) =>
      gives !== undefined &&
      exchanges.some((exchange) => exchange.call === call.name && (exchange.status ?? 200) < 300),
  );
  // Any real mapping of the reply is made under one of these; a key check would pass whatever it was given.
  const mapping = hosts.filter(({ command }) => command !== "doctor");
  return bestOf(
    mapping.length > 0 ? mapping : hosts,
    (testCase) => caseProblems(provider, testCase, call.name, name, response),
    "has no case that makes its call",
  );
}

/** Nothing, if any option has no problem; else the first one's problems. */
async function bestOf<T>(
  options: T[],
  problemsOf: (option: T) => Promise<string[]>,
  ifNone: string,
): Promise<string[]> {
  let first: string[] | undefined;
  for (const option of options) {
    const problems = await problemsOf(option);
    if (problems.length === 0) return [];
    first ??= problems;
  }
  return first ?? [ifNone];
}

export async function replay(
  provider: Provider,
  cases: Case[],
  name: string,
  { request, response }: Recording,
): Promise<string[]> {
  const addresses = provider.setUpBy?.map((variable) => [variable, "https://self-hosted.example"]) ?? [];
  const env = offlineEnv(provider, { env: Object.fromEntries(addresses) });
  const own = callsFor(provider, env, request).filter(({ mcp }) => mcp?.isTool !== false);
  // One error table serves all of a provider's calls, so any of them can take a refusal.
  const isRefusal = (response.status ?? 200) >= 400 || NAMED_FAILURE.test(name);
  const standsFor = SAME_REPLY[provider.id]?.[name];
  const others = everyCall(provider).filter((call, index) =>
    standsFor ? call.name === standsFor : isRefusal && index === 0,
  );
  const problems = await bestOf(
    own.length > 0 ? own : others,
    (call) => callProblems(provider, cases, env, call, name, response),
    "is of no call in our contracts",
  );
  return problems.map((problem) => `recording ${name} ${problem}`);
}
