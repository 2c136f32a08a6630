import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import * as assert from "uvu/assert";
import { BIN, OFFLINE } from "../support/world.js";

/** Runs `use` with the official client attached to the built server. */
export async function withMcp(world, use, { flags = [], mode = "legacy" } = {}) {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  const args = ["--require", OFFLINE, BIN, "mcp", ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: world.env, stderr: "ignore" }));
  const textOf = (isError) => async (name, args, options) => {
    const result = await client.callTool({ name, arguments: args }, options);
    assert.equal([result.content.length, result.structuredContent], [1, undefined]);
    assert.is(Boolean(result.isError), isError, result.content[0].text);
    return result.content[0].text;
  };
  try {
    await use({ client, ok: textOf(false), fails: textOf(true) });
  } finally {
    await client.close();
  }
}
