// `scoutline mcp`: the protocol, by the official SDK. What a tool does is in `call.ts`.
import { PassThrough, type Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { ProtocolError, ProtocolErrorCode, Server, type ServerContext } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { VERSION } from "../../../generated/ids.js";
import { TOOLS } from "../../../generated/mcp-tools.js";
import { type Context, newCall, type Progress } from "../../core/context.js";
import { listOf, quote } from "../../core/text.js";
import type { Operation } from "../../operations/invoke.js";
import { callTool, type Settings } from "./call.js";

const PROGRESS_EVERY_MS = 250;
const CLOSING_GRACE_MS = 3000;
const CLOSING_POLL_MS = 20;

function progressFor({ mcpReq }: ServerContext, { now }: Context): Context["progress"] {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let [progress, sentAt] = [0, -Infinity];
  return ({ state, done, total }: Progress) => {
    if (now() - sentAt < PROGRESS_EVERY_MS) return;
    sentAt = now();
    const message = done === undefined ? state : `${state}: ${done}${total ? ` of ${total}` : ""}`;
    // The protocol wants a number that only grows, which `done` is not when another provider takes over.
    const params = { progressToken, progress: ++progress, message };
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  };
}

function createServer(settings: Settings, ctx: Context, calls: { running: number }): Server {
  // The SDK's higher level would check each input itself, in words that name no remedy.
  const server = new Server({ name: "scoutline", version: VERSION }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", () => ({ tools: TOOLS.map(({ tool }) => tool) }));
  server.setRequestHandler("tools/call", async ({ params }, request) => {
    const command = TOOLS.find(({ tool }) => tool.name === params.name)?.command;
    if (!command) {
      const names = listOf(TOOLS.map(({ tool }) => tool.name));
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool ${quote(params.name)}; use ${names}`);
    }
    const call = newCall(ctx, {
      signal: request.mcpReq.signal,
      progress: progressFor(request, ctx),
      // A model wrote the input, perhaps at the bidding of a page that it read.
      namedByUser: false,
      stdin: undefined,
      spell: (field) => field,
    });
    calls.running++;
    const { text, isError } = await callTool(command, params.arguments ?? {}, settings, call).finally(
      () => calls.running--,
    );
    return server.projectCallToolResult({ content: [{ type: "text", text }], ...(isError && { isError }) }, undefined);
  });
  return server;
}

export const run: Operation<"mcp"> = async (settings, ctx) => {
  const stdin = ctx.stdin?.() as Readable & { isTTY?: boolean };
  if (stdin.isTTY) ctx.notice("Waiting for an MCP host to speak on standard input. Ctrl-D ends it.");
  const calls = { running: 0 };
  const connection = serveStdio(() => createServer(settings, ctx, calls), {
    // The transport would stop answering as soon as its input ended, and a pipe of requests ends before they are answered.
    transport: new StdioServerTransport(stdin.pipe(new PassThrough(), { end: false })),
    onerror: ({ message }) => ctx.trace?.(`mcp: ${message}`),
  });
  await finished(stdin, { writable: false }).catch(() => {});
  const lastCall = ctx.now() + CLOSING_GRACE_MS;
  do await ctx.sleep(CLOSING_POLL_MS);
  while (calls.running > 0 && ctx.now() < lastCall);
  await connection.close();
};
