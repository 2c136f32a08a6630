// Moves journal lines into `usage.json` exactly once, wherever a process is killed. The journals wait in a staging folder
// beside the next ledger; renaming that ledger into place is the commit, so staged journals count only while it is there.
import { copyFileSync, mkdirSync, readFileSync, renameSync, rmdirSync, unlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Instance } from "../core/context.js";
import { isRecord, tryJson } from "../core/json.js";
import { indentedJson, namesIn, ownerLives, quietly, sizeOf, uniqueName } from "./files.js";
import { type Attempt, dayOf, ledgerPaths } from "./ledger.js";
import { tryLock, withLock } from "./lock.js";

export const NO_USAGE = { attempts: 0, firstTries: 0, exactUnits: 0, estimateUnits: 0, unknownCount: 0 };
export type Counters = typeof NO_USAGE;

export interface Ledger {
  version: 1;
  /** By UTC day, provider and capability. */
  days: Record<string, Record<string, Record<string, Counters>>>;
}

const KEPT_DAYS = 90;
const NEXT = "next.json";
/** A ledger up to this size is rewritten after every command; a larger one waits until enough has gathered. */
const SMALL_LEDGER_BYTES = 16_384;
const GATHERED = { journals: 64, bytes: 65_536 };

function parseLedger(path: string): Ledger | undefined {
  const ledger = quietly(() => tryJson(new TextDecoder().decode(readFileSync(path))));
  return isRecord(ledger) && ledger.version === 1 && isRecord(ledger.days) ? (ledger as unknown as Ledger) : undefined;
}

function child<T>(parent: Record<string, T>, name: string, empty: T): T {
  if (!isRecord(parent[name])) parent[name] = empty;
  return parent[name] as T;
}

function addJournal({ days }: Ledger, path: string): void {
  for (const line of quietly(() => readFileSync(path, "utf8").split("\n")) ?? []) {
    const attempt = tryJson(line);
    if (!Array.isArray(attempt)) continue;
    const [day, provider, capability, unit, first] = attempt as Attempt;
    const counters = child(child(child(days, day, {}), provider, {}), capability, { ...NO_USAGE });
    for (const name of ["attempts", unit, ...(first ? ["firstTries" as const] : [])] as const) {
      counters[name] = (Number(counters[name]) || 0) + 1;
    }
  }
}

const uncommitted = (staging: string): string[] => {
  const names = namesIn(staging);
  return names.includes(NEXT) ? names.filter((name) => name !== NEXT).map((name) => join(staging, name)) : [];
};

function clear(staging: string): void {
  for (const name of namesIn(staging)) unlinkSync(join(staging, name));
  rmdirSync(staging);
}

function commit(ctx: Instance, names: string[]): void {
  const { ledger: path, journals, staging } = ledgerPaths(ctx);
  const next = join(staging, NEXT);
  if (sizeOf(next) === undefined) {
    if (sizeOf(staging) !== undefined) clear(staging);
    mkdirSync(staging, { mode: 0o700 });
    writeFileSync(next, "", { mode: 0o600 });
  }
  for (const name of names) quietly(() => renameSync(join(journals, name), join(staging, uniqueName())));

  const stored = parseLedger(path);
  if (!stored && sizeOf(path)) copyFileSync(path, `${path}.corrupt-${ctx.now()}.bak`);
  const ledger = stored ?? { version: 1, days: {} };
  for (const journal of uncommitted(staging)) addJournal(ledger, journal);
  const oldest = dayOf(ctx.now() - (KEPT_DAYS - 1) * 86_400_000);
  ledger.days = Object.fromEntries(Object.entries(ledger.days).filter(([day]) => day >= oldest));
  writeFileSync(next, indentedJson(ledger));
  renameSync(next, path);
  clear(staging);
}

/** Folds this process's journal and those of dead processes, unless that would be costly or another process is at it. */
export function foldJournals(ctx: Instance): void {
  const { ledger, journals, own } = ledgerPaths(ctx);
  const names = namesIn(journals);
  const gathered = names.length >= GATHERED.journals || (sizeOf(own) ?? 0) >= GATHERED.bytes;
  if (!gathered && (sizeOf(ledger) ?? 0) > SMALL_LEDGER_BYTES) return;
  const release = tryLock(ledger);
  if (!release) return;
  try {
    commit(
      ctx,
      names.filter((name) => name === basename(own) || !ownerLives(name)),
    );
  } finally {
    release();
  }
}

/** Everything counted so far, folded or not. A missing or corrupt ledger is an empty one. */
export async function readLedger(ctx: Instance): Promise<Ledger> {
  const { ledger: path, journals, staging } = ledgerPaths(ctx);
  const read = (): Ledger => {
    const ledger = parseLedger(path) ?? { version: 1, days: {} };
    for (const journal of [...uncommitted(staging), ...namesIn(journals).map((name) => join(journals, name))]) {
      addJournal(ledger, journal);
    }
    return ledger;
  };
  // With no journals there is no fold to wait for; in a read-only home there can be none.
  return sizeOf(journals) === undefined ? read() : withLock(ctx, path, read).catch(read);
}
