// Costs that should not grow: with the number of providers asked, or of entries in the cache.
import { PROVIDERS } from "../../generated/registry.js";
import { createContext } from "../../src/core/context.js";
import { entryName, writeEntry } from "../../src/store/cache.js";
import { command, compare, type Row, rehearse } from "../harness/compare.js";
import { bareSearch, emptyScript, type Floor } from "../harness/floors.js";
import { prose } from "../harness/inputs.js";
import type { Stage } from "../harness/stage.js";

const SLOWEST_MS = 200;
const ENTRIES = 20_000;

export async function fanOut(stage: Stage): Promise<string> {
  const ids = PROVIDERS.filter(({ auth, capabilities }) => auth && capabilities.search).map(({ id }) => id);
  const search = (name: string, providers: string[], prints: string): Row =>
    command(
      name,
      ["search", "tides {n}", `--provider=${providers}`, "-O", "json"],
      stage.env(...ids),
      prints,
      bareSearch(stage),
    );
  const all = search(`search, ${ids.length} providers`, ids, `"providers":${JSON.stringify(ids)}`);
  const floor = search(`its slowest arm alone (${SLOWEST_MS} ms)`, ["tavily"], "Station 1");
  stage.standIns.thinkingMs = { ...Object.fromEntries(ids.map((id, n) => [id, 50 + 10 * n])), tavily: SLOWEST_MS };
  const result = await compare(stage, [{ ...all, floor, target: { addedMs: 60 } }]);
  stage.standIns.thinkingMs = {};
  return result;
}

export async function cache(stage: Stage): Promise<string> {
  const [empty, full] = [stage.env("tavily"), stage.env("tavily")];
  const row = (name: string, query: string, bare: Floor): Row => ({
    ...command(`${name}, ${ENTRIES} entries`, ["search", query], full, "Station 1", bare),
    floor: command("the same with an empty cache", ["search", query], empty, "Station 1", bare),
    target: { ratio: 1.1 },
  });
  const rows = [row("a hit", "tides", emptyScript(stage)), row("a miss", "tides {n}", bareSearch(stage))];
  // The first search starts the tally, which the entries then add to as they would in use.
  await rehearse(stage, rows[0] as Row);
  const [ctx, data] = [createContext({ env: full }), prose(0, 20)];
  for (let n = 0; n < ENTRIES; n++) writeEntry(ctx, entryName("search", "tavily", "bench", n), data);
  const stats = command(
    `cache stats, ${ENTRIES} entries`,
    ["cache", "stats"],
    full,
    '"entries":20',
    emptyScript(stage),
  );
  return compare(stage, [...rows, { ...stats, large: true }]);
}
