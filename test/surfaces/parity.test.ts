// One input gives one value through every surface.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { PNG } from "../../conformance/media.js";
import { kebabCase } from "../../src/core/names.js";
import { createScoutline } from "../../src/index.js";
import { inWorld } from "../support/world.js";
import { withMcp } from "./mcp-client.js";
import { standIns } from "./stand-ins.js";

const url = "https://example.com/guide";

/** A command, the fields that the command line takes by position, and its other fields. */
const CASES = (world) => [
  ["search", { query: "tides" }, { count: 1, recency: "oneWeek" }],
  ["read", { url }, { section: "install" }],
  ["crawl", { url }, { limit: 3 }],
  ["map", { url }, {}],
  ["research", { query: "tides" }, { model: "mini" }],
  ["repo", { subcommand: "read", repository: "psf/requests", path: "README.md" }, {}],
  ["vision", { subcommand: "analyze", source: world.file("shot.png", PNG) }, {}],
];

test(
  "the CLI, batch, the library and a script give the same value, and MCP the same content",
  inWorld(async (world) => {
    await standIns(world);
    world.env.SCOUTLINE_CACHE = "0";
    // Left to themselves, a batch and a single call choose their provider differently.
    const pin = ["--provider", "tavily"];
    world.env.TAVILY_RESEARCH_POLL_INTERVAL_MS = "1";
    const library = createScoutline({ env: world.env });
    await withMcp(
      world,
      async ({ ok }) => {
        for (const [command, operands, flags] of CASES(world)) {
          const input = { ...operands, ...flags };
          const line = [
            ...pin,
            command,
            ...Object.values(operands),
            ...Object.entries(flags).map(([field, value]) => `--${kebabCase(field)}=${value}`),
          ];
          const value = await world.ok(...line);

          world.stdin = JSON.stringify({ schemaVersion: 1, operations: [{ name: "one", command, input }] });
          assert.equal(JSON.parse((await world.ok("batch", "-", ...pin)).results[0].stdout), value, command);
          assert.equal(await library[command](input, { provider: "tavily" }), value, command);
          const script = `return scoutline.${command}(${JSON.stringify(input)})`;
          assert.equal((await world.spawn("code", "eval", script, ...pin).done).data, value, command);

          const text =
            typeof value === "string" ? value : (value.content ?? (await world.ok(...line, "-O", "markdown")));
          assert.is((await ok(command, input)).trimEnd(), text.trimEnd(), command);
        }
      },
      { flags: pin },
    );
  }),
);

test.run();
