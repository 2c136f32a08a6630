// Turns a source into a `data:` URI, if its bytes show it to be what this provider takes.
import type { Context } from "../../core/context.js";
import type { MediaLimits } from "../../core/descriptor.js";
import { invalid } from "../../core/errors.js";
import type { Media } from "../../core/tasks.js";
import { listOf } from "../../core/text.js";
import type { Candidate } from "../../engine/setup.js";
import { identify } from "./identify.js";
import { bytesOf, nameOf, type Source, unfit } from "./source.js";

const A_KIND = { image: "an image", video: "a video" };

export async function inline(
  ctx: Context,
  { provider, offer }: Candidate,
  kind: Media["kind"],
  source: Source,
): Promise<Media> {
  const { types, maxBytes, maxSide } = offer.media as MediaLimits;
  const { label } = provider;
  const name = nameOf(source);
  const bytes = await bytesOf(ctx, source, { what: `${A_KIND[kind]} sent to ${label}`, bytes: maxBytes }, types);

  const { type, width = 0, height = 0 } = await identify(bytes);
  if (!type?.startsWith(`${kind}/`)) {
    const found = bytes.length === 0 ? "it is empty" : type ? `it is ${type}` : "its bytes match no such format";
    throw invalid(`${name} is not ${A_KIND[kind]}: ${found}`, `${label} takes ${listOf(types)}. Nothing was uploaded.`);
  }
  if (!types.includes(type)) throw unfit(`${name} is ${type}, and ${label} takes only ${listOf(types)}`, "Convert it.");
  if (maxSide && Math.max(width, height) > maxSide) {
    const message = `${name} is ${width}×${height} pixels, over ${label}'s limit of ${maxSide} a side`;
    throw unfit(message, "Scale it down, or cut it into parts.");
  }
  return { kind, url: `data:${type};base64,${bytes.toString("base64")}` };
}
