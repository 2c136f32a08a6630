import { finishChores } from "../core/chores.js";
import { type Context, createContext, type Instance, newCall } from "../core/context.js";
import { variable } from "../core/env.js";
import { invalid } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import { quote } from "../core/text.js";
import type { CallOptions, Scoutline } from "../index.js";
import { checkedGlobals } from "../operations/invoke.js";
import { callMethod, METHOD_NAMES } from "./methods.js";

const CHORES_EVERY_MS = 1000;

async function contextFor(instance: Context, given: CallOptions | AbortSignal = {}): Promise<Context> {
  if (!isRecord(given)) throw invalid(`The options must be an object or an AbortSignal; got ${quote(given)}`);
  const { signal, onNotice, onProgress, ...rest }: CallOptions =
    "aborted" in given ? { signal: given as never } : given;
  const { provider, noFallback, hedge, allowPrivate } = await checkedGlobals(
    rest,
    "The options object",
    instance.spell,
  );
  return newCall(instance, {
    signal,
    provider,
    noFallback,
    hedgeMs: hedge,
    allowPrivate,
    notice: onNotice ?? instance.notice,
    progress: onProgress,
  });
}

export function createMethods(effects: Pick<Instance, "env" | "fetch">, isOwnEnv: boolean): Scoutline {
  const noConfigFile = isOwnEnv && !variable(effects.env, "HOME", "USERPROFILE", "SCOUTLINE_CONFIG_DIR");
  const instance = createContext({ ...effects, noConfigFile, namedByUser: true });
  let choresDueAt = 0;
  const method = (command: string) => async (input: unknown, options?: CallOptions | AbortSignal) => {
    try {
      return await callMethod(command, input, await contextFor(instance, options));
    } finally {
      // The timer for chores does not keep a process alive, so a short script would never do them.
      if (instance.now() >= choresDueAt) {
        choresDueAt = instance.now() + CHORES_EVERY_MS;
        await finishChores(instance);
      }
    }
  };
  return Object.fromEntries(METHOD_NAMES.map((command) => [command, method(command)])) as unknown as Scoutline;
}
