import type { Context } from "../../core/context.js";
import { LIMITS } from "../../core/limits.js";
import type { Operation } from "../../operations/invoke.js";
import { decodeText, readBytes } from "../../store/user-text.js";
import { declarations } from "./catalogue.js";

const PROMPT = `Write the body of an async TypeScript function, and run it with \`scoutline code eval 'SCRIPT'\` or \`scoutline code run FILE\`.
Use a script when one call feeds the next, or to cut large results down before you read them: only what it returns is printed, as JSON.

What a script can call:
- scoutline.search, read, gather, crawl, map, research, jobs, repo and vision. Each takes one object, with the command's flags in camelCase, and returns a promise. A command with subcommands takes a "subcommand" field.
- call(name, args): a raw Z.AI tool, as a promise. scoutline_zai.SERVER_TOOL(args) is the same call, but blocks and returns the value. Both need a Z.AI key.
- console.log, info, warn and error. Add --logs to see what they wrote.
\`scoutline code interfaces\` prints the types of all of these.

Start independent calls together with Promise.all; eight run at a time. A failed call throws an error that has a "code", such as QUOTA_ERROR.
There are no imports, files, fetch or timers, and private addresses are refused. The limits are 128 MiB and, unless --timeout says otherwise, 30 seconds.
Each call may be billed, so bound every loop.

Example:
const hits = await scoutline.search({ query: "sqlite write-ahead log", count: 3 });
const pages = await Promise.allSettled(hits.map(({ url }) => scoutline.read({ url, focus: "checkpoint", maxTokens: 400 })));
return pages.flatMap((page) => (page.status === "fulfilled" ? [{ url: page.value.url, text: page.value.content }] : []));`;

async function execute(
  script: string,
  { timeout, logs: wantsLogs }: { timeout: number; logs?: boolean },
  ctx: Context,
): Promise<unknown> {
  const { runScript } = await import("./script.js");
  const logs: string[] = [];
  try {
    const result = await runScript(script, timeout, (line) => logs.push(line), ctx);
    return wantsLogs ? { result, logs } : result;
  } catch (error) {
    // A failure leaves stdout empty, and this is when the logs are wanted most.
    if (wantsLogs && logs.length > 0) ctx.notice(logs.join("\n"));
    throw error;
  }
}

export const run: Operation<"code run"> = async ({ file, ...options }, ctx) => {
  const source = (file === "-" && ctx.stdin?.()) || file;
  return execute(decodeText(await readBytes(source, LIMITS.input), file), options, ctx);
};

const evaluate: Operation<"code eval"> = ({ code, ...options }, ctx) => execute(code, options, ctx);

export { evaluate as eval };

export const interfaces: Operation<"code interfaces"> = async (_, ctx) => declarations(ctx);

export const prompt: Operation<"code prompt"> = async () => PROMPT;
