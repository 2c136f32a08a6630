import type { Env } from "markdown-it";
import { oneLine } from "../core/text.js";
import { type Block, eachBlock } from "./blocks.js";
import { inlineText } from "./inline.js";

function blockText(block: Block, env: Env): string {
  if (block.kind === "code" || block.kind === "frontMatter") return block.source.trimEnd();
  if (block.kind !== "table") return inlineText(block.source, env).trim();
  return block.rows.map((cells) => cells.map((cell) => oneLine(inlineText(cell, env))).join("\t")).join("\n");
}

/** Markdown as plain text. Code stays as it is, list items keep a marker, and tabs separate a table's cells. */
export function plainText(markdown: string): string {
  const parts: string[] = [];
  let inList = false;
  eachBlock(markdown, (block, env) => {
    const text = blockText(block, env);
    if (!text) return;
    const { depth, marker } = block;
    const indent = "  ".repeat(depth);
    const lead = marker ? `${indent.slice(2)}${marker} ` : indent;
    const gap = parts.length === 0 ? "" : inList && marker ? "\n" : "\n\n";
    parts.push(gap + lead + (depth ? text.replace(/\n(?=.)/g, `\n${indent}`) : text));
    inList = depth > 0;
  });
  return parts.join("");
}
