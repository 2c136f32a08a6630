// A result that is over its budget goes out in parts. The whole is held here, so that no part is paid for again.
import { type Instance, perInstance } from "../../core/context.js";
import { stripControls } from "../../core/text.js";
import { slice } from "../../markdown/paging.js";

const HELD_RESULTS = 64;
const HELD_CHARACTERS = 16_000_000;
/** More than the opening line can cost. */
const OPENING_TOKENS = 60;

/** By the call that gave them, least recently used first. */
const heldBy = perInstance(() => new Map<string, string>());

export const heldText = (ctx: Instance, call: string): string | undefined => heldBy(ctx).get(call);

function hold(held: Map<string, string>, call: string, text: string): void {
  let characters = [...held.values()].reduce((sum, { length }) => sum + length, text.length);
  for (const [oldest, { length }] of held) {
    if (held.size < HELD_RESULTS && characters <= HELD_CHARACTERS) break;
    held.delete(oldest);
    characters -= length;
  }
  held.set(call, text);
}

/** A token stands for four characters at most, so the budget bounds both. */
export function partOf(text: string, offset: number, maxTokens: number, call: string, ctx: Instance): string {
  const { content, nextOffset } = slice(text, { offset, maxTokens });
  heldBy(ctx).delete(call);
  if (offset > 0 || nextOffset !== undefined) hold(heldBy(ctx), call, text);
  // Offsets count the text as `read` gives it, so it is cleaned only once it is cut.
  if (nextOffset === undefined) return stripControls(content);
  const part = slice(text, { offset, maxTokens: Math.max(maxTokens - OPENING_TOKENS, maxTokens / 2) });
  const opening = `[For the rest, repeat this call with offset: ${part.nextOffset} (free). The whole is ${text.length} characters.]`;
  return `${opening}\n\n${stripControls(part.content)}`;
}
