// A host gives up on a call after about a minute. Work that lasts longer carries on here, and is collected by its id.

import { type Context, type Instance, newCall, onAbort, type Progress, perInstance } from "../../core/context.js";
import { awaitDelivery } from "../../core/delivery.js";

export interface Run {
  /** The operation and its input. */
  call: string;
  command: string;
  /** The ids of its job, latest first. A run with none is known only to this server, by `ownId`. */
  jobIds: string[];
  ownId: string;
  state: string;
  text: Promise<string>;
  watchers: Set<(update: Progress) => void>;
  delivered(): void;
  stop(): void;
}

/** The runs whose id has been given out and whose result has not. */
export const uncollected: (ctx: Instance) => Set<Run> = perInstance(() => new Set<Run>());

export const idOf = ({ jobIds, ownId }: Run): string => jobIds[0] ?? ownId;

export const findRun = (ctx: Instance, call: string, id: unknown): Run | undefined =>
  [...uncollected(ctx)].find((run) => run.call === call || [run.ownId, ...run.jobIds].includes(id as string));

export function startRun(command: string, call: string, work: (own: Context) => Promise<string>, ctx: Context): Run {
  const controller = new AbortController();
  const progress = (update: Progress): void => {
    run.state = update.state;
    if (update.job && !run.jobIds.includes(update.job)) run.jobIds.unshift(update.job);
    for (const watcher of run.watchers) watcher(update);
  };
  const own = newCall(ctx, { signal: controller.signal, progress });
  const ended = (): void => {
    run.state = "finished";
  };
  const run: Run = {
    call,
    command,
    jobIds: [],
    ownId: `${command}-${Math.random().toString(36).slice(2, 10)}`,
    state: "running",
    watchers: new Set(),
    delivered: awaitDelivery(own),
    stop: () => controller.abort(),
    text: Promise.resolve(own).then(work),
  };
  run.text.then(ended, ended);
  return run;
}

/** The run's text, or undefined if it takes longer than `ms`. Cancelling stops only a run whose id nobody has. */
export async function collect(run: Run, ms: number, ctx: Context): Promise<string | undefined> {
  const runs = uncollected(ctx);
  const watcher = (update: Progress): void => ctx.progress?.(update);
  let timer: NodeJS.Timeout | undefined;
  let stopListening = (): void => {};
  const givenUp = new Promise<undefined>((resolve, reject) => {
    timer = setTimeout(resolve, ms, undefined);
    stopListening = onAbort(ctx.signal, (error) => {
      if (!runs.has(run)) run.stop();
      reject(error);
    });
  });
  run.watchers.add(watcher);
  try {
    const text = await Promise.race([run.text, givenUp]);
    if (text === undefined) runs.add(run);
    else {
      runs.delete(run);
      run.delivered();
    }
    return text;
  } catch (error) {
    if (!ctx.signal?.aborted) runs.delete(run);
    throw error;
  } finally {
    clearTimeout(timer);
    stopListening();
    run.watchers.delete(watcher);
  }
}
