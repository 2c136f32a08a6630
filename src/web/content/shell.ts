import { oneLine } from "../../core/text.js";
import type { Tree } from "../html/parse.js";
import { type Block, IN, type Layout } from "./layout.js";

const MOST_WORDS = 60;
const PLACEHOLDER =
  /^(loading|please wait|redirecting)\b.{0,30}$|\b(enable|enabled|requires?|needs?|turn on|without|disabled)\b.{0,40}\bjavascript\b|\bjavascript\b.{0,40}\b(enabled?|required|disabled|needed)\b/i;

const isPlaceholder = ({ nodes }: Block): boolean => PLACEHOLDER.test(oneLine(nodes.map(({ text }) => text).join("")));

/** Whether a page has scripts and, besides its menus, says nothing but that it is waiting for them. */
export function isShell({ blocks }: Layout, { all }: Tree): boolean {
  const own = blocks.filter(({ box }) => !(box.parts & (IN.nav | IN.footer)));
  if (all("script").length === 0 || own.reduce((sum, { size }) => sum + size, 0) > MOST_WORDS) return false;
  if (own.length === 0) return blocks.length < 20;
  return own.every((block) => block.box.parts & IN.noscript || isPlaceholder(block));
}
