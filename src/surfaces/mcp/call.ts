// One tool call: from its arguments to the text that the model reads.
import type { CommandName, Operations } from "../../../generated/types.js";
import type { Context } from "../../core/context.js";
import { invalid } from "../../core/errors.js";
import { isRecord, sortedJson } from "../../core/json.js";
import { quote, stripControls } from "../../core/text.js";
import { invoke, type Prepared, presentable } from "../../operations/invoke.js";
import { prepareOffered } from "../offered.js";
import { formOf } from "../text/index.js";
import { heldText, partOf } from "./parts.js";
import { collect, findRun, idOf, type Run, startRun, uncollected } from "./runs.js";

export type Settings = Operations["mcp"]["filled"];

type Fields = Record<string, unknown>;

/** Room for the titles and addresses around passages that fill their budget. */
const CITATION_TOKENS = 1000;

/** Here `maxTokens` says how many passages to choose, not where to cut. */
const choosesPassages = (command: CommandName, { focus }: Fields): boolean =>
  command === "gather" || (command === "read" && focus !== undefined);

function wholeNumber(field: string, value: unknown, least: number): number | undefined {
  if (value === undefined || (Number.isInteger(value) && Number(value) >= least)) return value as number | undefined;
  throw invalid(`${field} must be a whole number, ${least} or more; got ${quote(value)}`);
}

const jobCall = (subcommand: string, id: string): string => `job ${JSON.stringify({ subcommand, id })}`;

/** Our own advice about jobs names the command line, which an agent here may not have. */
const inToolTerms = (advice: string): string =>
  advice.replace(/scoutline jobs (resume|cancel) (\w[\w-]*)/g, (_, subcommand, id) => jobCall(subcommand, id));

async function markdownOf({ name, input }: Prepared, value: unknown, ctx: Context): Promise<string> {
  const text = isRecord(value) ? value.content : value;
  if (typeof text === "string") return text || "(empty)";
  const look = { colour: false, now: ctx.now(), input };
  const form =
    (await formOf(name, value, { ...look, mode: "markdown" })) ||
    (await formOf(name, value, { ...look, mode: "tty" })) ||
    "(empty)";
  return isRecord(value) && value.job ? inToolTerms(form) : form;
}

async function cancel(run: Run, cancelJob: (ctx: Context) => Promise<string>, ctx: Context): Promise<string> {
  uncollected(ctx).delete(run);
  // Until it ends, the run may hold the job's lock.
  run.stop();
  await run.text.catch(() => {});
  return run.jobIds.length > 0 ? cancelJob(ctx) : `The ${run.command} job ${run.ownId} is cancelled.`;
}

function withOwnRuns(listing: string, ctx: Context): string {
  const own = [...uncollected(ctx)].filter(({ jobIds }) => jobIds.length === 0);
  const lines = own.map(({ ownId, command, state }) => `- ${ownId}: ${command}, ${state}`);
  return [...(lines.length === 0 || listing.startsWith("-") ? [listing] : []), ...lines].join("\n");
}

async function answer(command: CommandName, args: Fields, settings: Settings, ctx: Context): Promise<string> {
  // Some models send null for every field that they mean to leave out.
  const {
    offset: from,
    maxTokens: size,
    ...rest
  } = Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null));
  const offset = wholeNumber("offset", from, 0) ?? 0;
  const asked = wholeNumber("maxTokens", size, 1);
  const forPassages = asked !== undefined && choosesPassages(command, rest);
  const given = forPassages ? { ...rest, maxTokens: asked } : rest;
  const budget = forPassages ? asked + CITATION_TOKENS : (asked ?? settings.maxTokens);

  const prepared = await prepareOffered(command, given, ctx);
  const call = sortedJson([prepared.name, { ...prepared.input, noCache: undefined }]);
  const held = offset > 0 ? heldText(ctx, call) : undefined;
  // Only a page or a file has offsets of its own, such as an outline's. Any other would point into a new, paid answer.
  if (offset > 0 && held === undefined && !("offset" in prepared.entry.flags)) {
    const help = "Give the same arguments as in the call that named this offset, or leave offset out to start anew.";
    throw invalid("This server holds no result for these arguments", help);
  }
  if (held !== undefined) return partOf(held, offset, budget, call, ctx);

  // The whole is fetched, as a part that starts at 0, so that it is the very text that the offset was counted in.
  // `fields` trims JSON only: Markdown needs them all.
  const input = { ...given, offset: offset > 0 ? 0 : undefined, fields: undefined };
  const work = async (own: Context): Promise<string> =>
    markdownOf(prepared, await invoke(command, input as never, own), own);
  const known = findRun(ctx, call, prepared.input.id);
  if (known && prepared.name === "jobs cancel") return cancel(known, work, ctx);
  const run = known ?? startRun(command, call, work, ctx);
  const text = await collect(run, settings.wait * 1000, ctx);
  if (text !== undefined)
    return partOf(prepared.name === "jobs list" ? withOwnRuns(text, ctx) : text, offset, budget, call, ctx);
  return `Not finished yet (${run.state}). It carries on as job ${idOf(run)}. To wait for it at no further cost, call ${jobCall("resume", idOf(run))}.`;
}

export async function callTool(
  command: CommandName,
  args: Fields,
  settings: Settings,
  ctx: Context,
): Promise<{ text: string; isError?: true }> {
  try {
    return { text: await answer(command, args, settings, ctx) };
  } catch (thrown) {
    const { code, message, help } = await presentable(thrown, ctx);
    return { text: stripControls(`${code}: ${message}${help ? `\n${inToolTerms(help)}` : ""}`), isError: true };
  }
}
