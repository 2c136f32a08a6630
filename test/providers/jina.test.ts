import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { inWorld } from "../support/world.js";

test(
  "the account's owner is neither printed nor kept",
  inWorld(async (world) => {
    await world.provider("jina", () => ({ body: "[Authenticated as] u-17 (Account Owner)\n[Balance left] 424242\n" }));
    const runs = [await world.cli("quota", "--verbose"), await world.cli("doctor", "--verbose")];
    const printed = runs.map(({ stdout, stderr }) => stdout + stderr).join();
    const kept = readdirSync(world.home, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8"))
      .join();
    for (const text of [printed, kept]) {
      assert.match(text, "424242");
      assert.not.match(text, /u-17|Account Owner/);
    }
  }),
);

test.run();
