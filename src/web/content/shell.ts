import { oneLine } from "../../core/text.js";
import type { Tree } from "../html/parse.js";
import { type Block, type Box, IN, type Layout } from "./layout.js";

const MOST_WORDS = 60;
/** Where frameworks draw their application. */
const MOUNT = /^(root|app|__next|__nuxt|___gatsby)$/;
const PLACEHOLDER =
  /^(loading|please wait|redirecting)( \w+)?[.…! ]*$|\b(enable|enabled|requires?|needs?|turn on|without|disabled)\b.{0,40}\bjavascript\b|\bjavascript\b.{0,40}\b(enabled?|required|disabled|needed)\b/i;

const isPlaceholder = ({ nodes }: Block): boolean => PLACEHOLDER.test(oneLine(nodes.map(({ text }) => text).join("")));

const isMount = ({ start, end, node }: Box): boolean => start === end && MOUNT.test(node.attribute("id") ?? "");

/** Whether a page, besides its menus, says nothing but that it is waiting for a script. */
export function isShell({ blocks, boxes }: Layout, { all }: Tree): boolean {
  const hasScript = all("script").length > 0;
  const hasMount = hasScript && boxes.some(isMount);
  const own = blocks.filter(({ box }) => !(box.parts & (IN.nav | IN.footer | (hasMount ? IN.header : 0))));
  if (own.length === 0) return hasMount || (hasScript && blocks.length === 0 && boxes[0]?.images === 0);
  if (own.reduce((sum, { size }) => sum + size, 0) > MOST_WORDS) return false;
  return own.every((block) => (hasScript && block.box.parts & IN.noscript) || isPlaceholder(block));
}
