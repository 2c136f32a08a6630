// The usage ledger. An attempt is first one appended line in this process's journal, which takes no lock and survives a
// kill. Journals are folded into `usage.json` afterwards.
import { join } from "node:path";
import { later } from "../core/chores.js";
import { type Instance, perInstance } from "../core/context.js";
import { append, quietly, rootsOf, uniqueName } from "./files.js";

export type Attempt = [
  day: string,
  provider: string,
  capability: string,
  unit: "estimateUnits" | "unknownCount",
  first: boolean,
];

export const ledgerPaths = perInstance((ctx) => {
  const root = rootsOf(ctx).config;
  const journals = join(root, "usage.journals");
  return {
    ledger: join(root, "usage.json"),
    journals,
    own: join(journals, uniqueName()),
    staging: join(root, "usage.folding"),
  };
});

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

const fold = async (ctx: Instance): Promise<void> => (await import("./ledger-fold.js")).foldJournals(ctx);

export function countAttempt(ctx: Instance, ...attempt: Attempt extends [string, ...infer Rest] ? Rest : never): void {
  quietly(() => append(ledgerPaths(ctx).own, `${JSON.stringify([dayOf(ctx.now()), ...attempt])}\n`));
  later(ctx, fold);
}
