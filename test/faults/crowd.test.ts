import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { CAPABILITIES } from "../../generated/registry.js";
import { countAttempt } from "../../src/store/ledger.js";
import { foldJournals } from "../../src/store/ledger-fold.js";
import { tryLock } from "../../src/store/lock.js";
import { hits, inWorld, World } from "../support/world.js";

const A = "https://a.example/";
const attempts = async (world) => (await world.ok("usage")).providers[0]?.totals.attempts ?? 0;
const filesIn = (folder) => fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

/** Runs `work` with each of these `fs` functions first calling `before`, which may throw. */
async function withFaultyDisk(names, before, work) {
  const real = Object.fromEntries(names.map((name) => [name, fs[name]]));
  for (const name of names) {
    fs[name] = (...args) => {
      before();
      return real[name](...args);
    };
  }
  syncBuiltinESMExports();
  try {
    return await work();
  } finally {
    Object.assign(fs, real);
    syncBuiltinESMExports();
  }
}

test(
  "32 processes on one home, some of them killed, lose no count and no setting, and corrupt no file",
  inWorld(async (world) => {
    const fates = fc.sample(fc.option(fc.nat(25), { freq: 2 }), { seed: 8, numRuns: 32 });
    const children = [];
    const tavily = await world.provider("tavily", ({ json }) => {
      // A doomed search is killed around the time that it stores its answer, and takes a neighbour with it.
      const index = Number(json.query);
      if (fates[index] !== null)
        setTimeout(() => [index, index + 1].map((victim) => children[victim]?.kill("SIGKILL")), fates[index]);
      return hits(A);
    });
    const capabilities = Object.keys(CAPABILITIES);
    for (let index = 0; index < 32; index++) {
      children.push(
        index % 2
          ? world.spawn("config", "set", `routing.${capabilities[index >> 1]}`, "tavily")
          : world.spawn("search", String(index)),
      );
    }
    const outcomes = await Promise.all(children.map(({ done }) => done));
    assert.equal(
      outcomes.filter(({ status }) => status).map(({ stderr }) => stderr),
      [],
    );

    const { routing } = await world.ok("config", "get");
    for (const { status, data } of outcomes)
      if (status === 0 && data.path) assert.ok(routing[data.path.slice("routing.".length)], data.path);
    assert.equal([await attempts(world), tavily.requests.length], [16, 16]);
    for (const path of filesIn(world.home).filter((name) => /(config|usage|state|v2\..*)\.json$/.test(name)))
      JSON.parse(fs.readFileSync(path, "utf8"));
    await world.ok("config", "set", "fanout", "false");
  }),
);

test("a fold that dies at any step counts each attempt exactly once", async () => {
  for (let survived = 0, died = true; died; survived++) {
    const world = new World();
    world.instance.sleep = undefined;
    const ctx = world.context();
    for (let n = 0; n < 3; n++) countAttempt(ctx, "tavily", "search", "estimateUnits", true);
    let steps = 0;
    const step = () => assert.ok(steps++ < survived);
    await withFaultyDisk(["renameSync", "writeFileSync", "mkdirSync"], step, async () => foldJournals(ctx)).catch(
      () => {},
    );
    died = steps > survived;
    assert.is(await attempts(world), 3, `after ${survived} steps`);
    countAttempt(ctx, "tavily", "search", "estimateUnits", true);
    foldJournals(ctx);
    assert.match(fs.readFileSync(`${world.home}/.scoutline/usage.json`, "utf8"), '"attempts": 4');
    world.close();
  }
});

test(
  "a dead process's lock is taken over",
  inWorld(async (world) => {
    world.file(".scoutline/config.json.locked/2147483646-dead", "");
    world.instance.sleep = undefined;
    await world.ok("config", "set", "fanout", "false");
    assert.equal(fs.readdirSync(`${world.home}/.scoutline`), ["config.json"]);
  }),
);

test(
  "a running process that is held up for a few seconds keeps its lock",
  inWorld(async (world) => {
    const owner = world.file(`state.json.locked/${process.ppid}-slow`, "");
    const takenAfter = (seconds) => {
      fs.utimesSync(owner, new Date(), new Date(Date.now() - seconds * 1000));
      const release = tryLock(join(world.home, "state.json"));
      release?.();
      return Boolean(release);
    };
    assert.equal([takenAfter(3), takenAfter(11)], [false, true]);
  }),
);

for (const code of ["ENOSPC", "EROFS"]) {
  test(
    `with ${code} on every write a search still answers, and a setting fails by name and loses nothing`,
    inWorld(async (world) => {
      await world.provider("zai", () => ({ status: 503 }));
      await world.provider("tavily", () => hits(A));
      const path = world.file(".scoutline/config.json", '{"version":1}');
      const refuse = () => {
        throw Object.assign(new Error(`${code}: cannot write, write`), { code });
      };
      await withFaultyDisk(["writeFileSync", "appendFileSync", "mkdirSync", "renameSync"], refuse, async () => {
        assert.is((await world.ok("search", "q"))[0].url, A);
        assert.match((await world.fails("CONFIGURATION_ERROR", "config", "set", "fanout", "true")).error, code);
        assert.is(await attempts(world), 0);
      });
      assert.is(fs.readFileSync(path, "utf8"), '{"version":1}');
    }),
  );
}

test.run();
