// One suite over the registry. PROVIDER=ID narrows it to one provider.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { PROVIDERS } from "../generated/registry.js";
import { ATTESTATIONS, rehearsalsIn } from "./attestation.js";
import { gapsIn } from "./coverage.js";
import { casesOf, runCase } from "./run-case.js";

for (const provider of PROVIDERS.filter(({ id }) => id === (process.env.PROVIDER ?? id))) {
  const cases = await casesOf(provider);
  test(`${provider.id}: its cases show all that it advertises`, async () => {
    assert.equal(await gapsIn(provider, cases), []);
  });
  for (const testCase of cases) {
    test(`${provider.id} ${testCase.capability}: ${testCase.name}`, async () => {
      assert.equal(await runCase(provider, testCase), []);
    });
  }
}

test("no attestation comes from a stand-in", () => {
  assert.equal(rehearsalsIn(ATTESTATIONS), []);
});

test.run();
