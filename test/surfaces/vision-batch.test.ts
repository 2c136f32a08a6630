import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { MP4, PNG } from "../../conformance/media.js";
import { inWorld } from "../support/world.js";
import { zai } from "./stand-ins.js";

const seer = (world) => world.provider("zai", (request) => zai(request));
const manifest = (world, input, more) =>
  world.file(
    "one.json",
    JSON.stringify({ schemaVersion: 1, operations: [{ name: "one", command: "vision", input }], ...more }),
  );

test(
  "a pattern picks the media, in order, and each gets its prompt and its file",
  inWorld(async (world) => {
    const { requests } = await seer(world);
    for (const name of ["b $& (1).PNG", "a.png", "._a.png", "notes.txt", "folder.png/inner.png"])
      world.file(`in/${name}`, PNG);
    world.file("in/c.mp4", MP4);
    const out = join(world.home, "new/out");
    const summary = await world.ok(
      "vision",
      "batch",
      join(world.home, "in/*"),
      "--out",
      out,
      "--prompt",
      "About {filename}!",
    );
    assert.equal(
      summary.results.map(({ name }) => name),
      ["a.png", "b_1_.PNG", "c.mp4"],
    );
    assert.equal(
      requests.map(({ text }) => /About (.*?)!/.exec(text)[1]),
      ["a.png", "b $& (1).PNG", "c.mp4"],
    );
    assert.match(requests[2].text, "video_url");
    assert.equal(readdirSync(out).sort(), ["a.png.json", "b_1_.PNG.json", "c.mp4.json", "summary.json"]);
    assert.is(readFileSync(join(out, "a.png.json"), "utf8"), '"A harbour at dusk."');
    assert.equal(JSON.parse(readFileSync(join(out, "summary.json"), "utf8")), summary);
  }),
);

test(
  "a pattern that is unclear is refused before any upload",
  inWorld(async (world) => {
    const { requests } = await seer(world);
    for (const name of ["a 1.png", "a+1.png", "b1.png", "b2.png"]) world.file(name, PNG);
    for (const [pattern, message] of [
      ["a?1.png", "both be reported as a_1.png"],
      ["b?.png", "--out must name a folder"],
      ["**/*.png", "only in the file name"],
      ["*.gif", "No image or video matches"],
    ]) {
      assert.match(
        (await world.fails("VALIDATION_ERROR", "vision", "batch", join(world.home, pattern))).error,
        message,
      );
    }
    assert.is(requests.length, 0);
  }),
);

test(
  "a manifest's template replaces its prompt, and a dry run looks for the file",
  inWorld(async (world) => {
    const { requests } = await seer(world);
    const source = world.file("shot.png", PNG);
    await world.ok(
      "vision",
      "batch",
      manifest(world, { subcommand: "chart", source, prompt: "Old" }, { promptTemplate: "See {filepath}" }),
    );
    assert.match(requests[0].text, `See ${source}`);
    const pair = { subcommand: "diff", expected: source, actual: join(world.home, "missing.png") };
    await world.fails("VALIDATION_ERROR", "vision", "batch", manifest(world, pair, { promptTemplate: "{filename}" }));
    const { status, data } = await world.cli("vision", "batch", manifest(world, pair), "--dry-run");
    assert.equal([status, data.results[0].reason, requests.length], [1, "file not found", 1]);
  }),
);

test.run();
