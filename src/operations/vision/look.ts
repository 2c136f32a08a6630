// Puts one question about some media to the first provider that can take them.
import type { Context } from "../../core/context.js";
import { failure, hasFault, type ScoutlineError } from "../../core/errors.js";
import type { Media } from "../../core/tasks.js";
import { isPrivate } from "../../engine/privacy.js";
import { route } from "../../engine/route.js";
import type { Candidate } from "../../engine/setup.js";
import { ask } from "../../engine/supply.js";
import { type VisionCapability, type Wishes, wordingFor } from "./prompts.js";
import { type Source, sourceOf } from "./source.js";
import { inline } from "./upload.js";

interface Question extends Wishes {
  capability: VisionCapability;
  kind: Media["kind"];
  sources: Source[];
}

async function answerTo(ctx: Context, candidate: Candidate, question: Question, media: Media[]): Promise<string> {
  const { capability } = question;
  const { label } = candidate.provider;
  ctx.progress?.({ state: `Asking ${label}` });
  const { value } = await ask(ctx, candidate, {
    capability,
    task: "vision",
    request: { ...wordingFor(capability, question), media },
    accept(answer) {
      // The first line keeps its indentation, which matters in transcribed code.
      if (answer?.trim()) return answer.replace(/^\s*\n/, "").trimEnd();
      throw failure("request", `${label} gave an empty answer`, {
        statusCode: 502,
        help: "Try again, or reword the prompt.",
      });
    },
  });
  return value;
}

/** A public URL goes as it is to a provider that fetches URLs. If that fails on it, we fetch it ourselves. */
async function serve(ctx: Context, candidate: Candidate, question: Question): Promise<string> {
  const { kind, sources } = question;
  const linked = new Set<Source>();
  const media: Media[] = [];
  for (const source of sources) {
    if (source instanceof URL && candidate.offer.fetchesUrls && !(await isPrivate(ctx, source))) linked.add(source);
    media.push(linked.has(source) ? { kind, url: String(source) } : await inline(ctx, candidate, kind, source));
  }
  try {
    return await answerTo(ctx, candidate, question, media);
  } catch (error) {
    if (linked.size === 0 || !hasFault(error, "request", "target")) throw error;
  }
  ctx.trace?.(`${candidate.provider.id}: it failed on the URL, which is now downloaded and sent inline`);
  for (const [index, source] of sources.entries()) {
    if (linked.has(source)) media[index] = await inline(ctx, candidate, kind, source);
  }
  return answerTo(ctx, candidate, question, media).catch((error) => {
    throw hasFault(error, "request", "target") ? error.with({ statusCode: 422 }) : error;
  });
}

export async function look(
  ctx: Context,
  capability: VisionCapability,
  typed: string[],
  wishes: Wishes,
): Promise<string> {
  const kind = capability === "vision.video" ? "video" : "image";
  const question: Question = { ...wishes, capability, kind, sources: typed.map((text) => sourceOf(text, ctx)) };
  const failures: ScoutlineError[] = [];
  const noteFailure = (error: ScoutlineError): never => {
    failures.push(error);
    throw error;
  };
  try {
    return await route(ctx, {
      capability,
      request: {},
      serve: (own, candidate) => serve(own, candidate, question).catch(noteFailure),
    });
  } catch (error) {
    if (!hasFault(error, "unfit") || failures.length < 2) throw error;
    // The media is to blame only if no provider could take it, and then each one's limit is worth knowing.
    const limits = failures.map(({ message }) => message).join("; ");
    throw failures.find(({ fault }) => fault !== "unfit") ?? error.with({ message: limits });
  }
}
