// Whatever befalls a run, a request is bought at most once. Each provider answers as its conformance fixture does.
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { casesOf, offlineEnv } from "../../conformance/run-case.js";
import { rawReply } from "../../conformance/stand-in.js";
import { readRequest } from "../../conformance/wire.js";
import { PROVIDERS } from "../../generated/registry.js";
import { awaitDelivery } from "../../src/core/delivery.js";
import { isLocal } from "../../src/engine/setup.js";
import { invoke } from "../../src/operations/invoke.js";
import { inWorld } from "../support/world.js";

/** What becomes of one request. With all but "404" and "kill unsent", the provider has taken it. */
const fate = fc.constantFrom("fine", "fine", "fine", "kill", "kill unsent", "drop", "404", "500", "html");
const runs = fc.array(fc.record({ fates: fc.array(fate, { maxLength: 7 }), printed: fc.boolean() }), {
  minLength: 1,
  maxLength: 4,
});

async function vendorOf(provider, kind) {
  const cases = (await casesOf(provider)).filter(({ capability, gives }) => capability === kind && gives);
  const smooth = cases.filter((one) => one.exchanges.every(({ status = 200 }) => status < 300));
  const [{ exchanges }] = smooth.sort((a, b) => a.exchanges.length - b.exchanges.length);
  return { provider, exchanges, env: offlineEnv(provider, {}) };
}

/** One run. A kill is played by putting the files back as they were at that moment, less the dead process's locks. */
async function run(world, vendors, tally, { kind, input, pin }, { fates, printed }) {
  const [files, atKill] = [join(world.home, ".scoutline"), join(world.home, "at-kill")];
  const [waiting, killed] = [[...fates], new AbortController()];
  const fetch = async (href, { method, headers, body }) => {
    const request = { method, url: new URL(href), headers, text: body ?? "" };
    const [{ exchanges }, { name }] = vendors.flatMap((one) =>
      readRequest(one.provider, world.env, request).map((call) => [one, call]),
    )[0];
    const next = killed.signal.aborted ? "kill unsent" : (waiting.shift() ?? "fine");
    const isCreate = name === exchanges[0].call;
    if (isCreate && next !== "404" && next !== "kill unsent") tally.accepted++;
    if (isCreate && next !== "404" && next !== "fine") tally.unanswered++;
    if (next.startsWith("kill") && !killed.signal.aborted) {
      cpSync(files, atKill, { recursive: true, filter: (path) => !path.includes(".locked") });
      killed.abort();
    }
    if (next.startsWith("kill") || next === "drop") throw new TypeError("the connection was lost");
    const own = exchanges.filter(({ call }) => call === name).at(-1) ?? { status: 404 };
    const { body: text, ...head } = rawReply({ fine: own, html: { body: "<html>" } }[next] ?? { status: Number(next) });
    return new Response(text, head);
  };
  const ctx = world.context({ fetch, provider: pin, signal: killed.signal, resolve: async () => ["203.0.113.1"] });
  const delivered = awaitDelivery(ctx);
  const value = await invoke(kind, input, ctx).catch(() => undefined);
  if (existsSync(atKill)) {
    rmSync(files, { recursive: true });
    cpSync(atKill, files, { recursive: true });
    rmSync(atKill, { recursive: true });
    return false;
  }
  if (value && printed) delivered();
  return Boolean(value && printed);
}

for (const kind of ["research", "crawl"]) {
  const providers = PROVIDERS.filter((provider) => provider.capabilities[kind] && !isLocal(provider));
  for (const { id } of providers) {
    test(`${kind} through ${id} is bought at most once`, async () => {
      const vendors = await Promise.all(providers.map((provider) => vendorOf(provider, kind)));
      const check = (history, noCache, pinned) =>
        inWorld(async (world) => {
          Object.assign(world.env, ...vendors.map(({ env }) => env));
          world.file(
            ".scoutline/config.json",
            JSON.stringify({ version: 1, providers: {}, routing: { [kind]: [id] } }),
          );
          const input = { ...(kind === "crawl" ? { url: "https://example.com/" } : { query: "q" }), noCache };
          const order = { kind, input, pin: pinned ? id : undefined };
          const tally = { accepted: 0, unanswered: 0 };
          let got = false;
          for (const one of [...history, { fates: [], printed: true }])
            got ||= await run(world, vendors, tally, order, one);
          assert.ok(tally.accepted <= 1, `${tally.accepted} jobs were bought`);
          assert.ok(got || tally.unanswered > 0, "a job whose create call was answered was lost");
        })();
      await fc.assert(fc.asyncProperty(runs, fc.boolean(), fc.boolean(), check), {
        seed: 4,
        numRuns: 25,
      });
    });
  }
}

test.run();
