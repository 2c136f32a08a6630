// Runs one case through `invoke`, with nock in the provider's place.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import nock from "nock";
import { Errors } from "typebox/schema";
import { SCHEMAS } from "../generated/schemas.js";
import type { DoctorReport, OperationName } from "../generated/types.js";
import { createContext, type Env, type Instance } from "../src/core/context.js";
import type { Provider } from "../src/core/contract.js";
import { type ErrorCode, ScoutlineError } from "../src/core/errors.js";
import { isRecord } from "../src/core/json.js";
import { invoke } from "../src/operations/invoke.js";
import { type Case, NOW } from "./case.js";
import { mismatches } from "./match.js";
import { withGatedOffers } from "./offers.js";
import { type RawReply, StandIn } from "./stand-in.js";
import type { WireRequest } from "./wire.js";

export type Outcome = { value: unknown } | { error: ScoutlineError };

/** `doctor` reports a failed key check in the provider's row, where any other command would throw. */
function failedCheck({ id }: Provider, command: Case["command"], value: unknown): Outcome | undefined {
  const row = command === "doctor" && (value as DoctorReport).providers.find(({ provider }) => provider === id);
  if (!row || row.status === "ok") return undefined;
  return {
    error: new ScoutlineError((row.error?.code ?? "UNKNOWN_ERROR") as ErrorCode, row.error?.message ?? row.status),
  };
}

/** Runs a case's command in a scratch home, pinned to the provider. */
export async function perform(
  provider: Provider,
  { command, input, files = {} }: Pick<Case, "command" | "input" | "files">,
  instance: Pick<Instance, "env"> & Partial<Instance>,
): Promise<Outcome> {
  const home = mkdtempSync(join(tmpdir(), "scoutline-conformance-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, name), content);
  const given = Object.fromEntries(
    Object.entries(input).map(([field, value]) => [
      field,
      Object.hasOwn(files, String(value)) ? join(home, String(value)) : value,
    ]),
  );
  const env = { ...instance.env, SCOUTLINE_CONFIG_DIR: home, SCOUTLINE_CACHE_DIR: home };
  const ctx = createContext({ ...instance, env, provider: provider.id, noFallback: true, namedByUser: true });
  try {
    const value = await withGatedOffers(provider, () => invoke(command, given as never, ctx));
    return failedCheck(provider, command, value) ?? { value: JSON.parse(JSON.stringify(value)) };
  } catch (error) {
    return { error: error as ScoutlineError };
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** How a value departs from its operation's v1 envelope. */
export function envelopeProblems({ command, input }: Pick<Case, "command" | "input">, value: unknown): string[] {
  const name = [command, input.subcommand].filter(Boolean).join(" ") as OperationName;
  return Errors(SCHEMAS[name].output as object, value)[1].map(
    ({ instancePath, message }) => `value${instancePath} ${message}`,
  );
}

/** The fields that carry each envelope's answer. */
const SUBSTANCE = ["content", "report", "pages", "urls", "excerpts", "snapshots", "entries", "providers", "categories"];

/** Whether a value holds any answer: a valid envelope can still be empty. */
export function hasSubstance(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(hasSubstance);
  if (!isRecord(value)) return Boolean(value);
  return SUBSTANCE.every((field) => !(field in value) || hasSubstance(value[field]));
}

/** Has nock give every request to `answer` while `work` runs on a clock that only sleeping moves. */
export async function intercepted<T>(
  answer: (request: WireRequest) => RawReply,
  work: (instance: Partial<Instance>) => Promise<T>,
): Promise<T> {
  if (!nock.isActive()) nock.activate();
  nock.disableNetConnect();
  const scope = nock(/.*/).persist();
  for (const method of ["GET", "POST", "DELETE"]) {
    scope.intercept(/.*/, method).reply(function (path, body) {
      const { headers, options } = this.req as unknown as {
        headers: Record<string, string>;
        options: { protocol: string };
      };
      const text = typeof body === "string" ? body : JSON.stringify(body);
      const reply = answer({ method, url: new URL(`${options.protocol}//${headers.host}${path}`), headers, text });
      return [reply.status, reply.body, reply.headers];
    });
  }
  let now = NOW;
  const sleep = async (ms: number): Promise<void> => {
    now += ms;
    await setImmediate();
  };
  try {
    // No socket is opened under nock; the address only has to count as public.
    return await work({ now: () => now, sleep, resolve: async () => ["203.0.113.1"] });
  } finally {
    nock.cleanAll();
    // A live run follows in the same process, and must meet the real transport.
    nock.restore();
  }
}

/** The variables under which a case runs offline. */
export function offlineEnv({ id, auth }: Provider, { free, env }: Pick<Case, "free" | "env">): Env {
  return { ...(auth && !free && { [auth.env[0] as string]: `conformance-key-${id}` }), ...env };
}

/** Everything that is wrong with the case's requests and its outcome. */
export async function runCase(provider: Provider, testCase: Case): Promise<string[]> {
  const env = offlineEnv(provider, testCase);
  const standIn = new StandIn(provider, env, env[provider.auth?.env[0] ?? ""], testCase.exchanges);
  const outcome = await intercepted(
    (request) => standIn.answer(request),
    (instance) => perform(provider, testCase, { ...instance, env }),
  );
  const { gives, fails } = testCase;
  const problems = [...standIn.problems, ...standIn.unused.map(({ call }) => `${call} was never called`)];
  if ("error" in outcome) {
    const { error } = outcome;
    return [
      ...problems,
      ...(fails
        ? mismatches({ ...error, message: error.message }, fails, "error")
        : [`it failed: ${error.code} ${error.message}`]),
    ];
  }
  if (fails || gives === undefined) return [...problems, fails ? "it did not fail" : "the case expects nothing"];
  return [...problems, ...envelopeProblems(testCase, outcome.value), ...mismatches(outcome.value, gives, "value")];
}

export async function casesOf({ id }: Provider): Promise<Case[]> {
  const file = new URL(`fixtures/${id}.ts`, import.meta.url);
  return existsSync(file) ? (await import(file.href)).default : [];
}
