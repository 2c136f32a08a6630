// Files that people write: config, manifests, notes and scripts.
import { createReadStream } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { invalid, ScoutlineError, systemCode } from "../core/errors.js";
import { type Limit, nameLimit } from "../core/limits.js";

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a directory",
  EACCES: "permission is denied",
};

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

export const unreadable = (name: string, error: unknown): ScoutlineError =>
  new ScoutlineError(
    "FILE_ERROR",
    `Cannot read ${name}: ${FILE_PROBLEMS[systemCode(error) ?? ""] ?? (error as Error).message}`,
  );

/** The bytes of a file or stream, refused as soon as they pass the limit. */
export async function readBytes(source: string | AsyncIterable<Buffer>, limit: Limit): Promise<Buffer> {
  const name = typeof source === "string" ? source : "standard input";
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of typeof source === "string"
      ? createReadStream(source, { highWaterMark: 2 ** 20 })
      : source) {
      size += chunk.length;
      if (size > limit.bytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw unreadable(name, error);
  }
  if (size > limit.bytes) throw invalid(`${name} is larger than ${nameLimit(limit)}`);
  return Buffer.concat(chunks);
}

/** Text as an editor saved it, with line feeds for line endings. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const encoding = getBOMEncoding(bytes) ?? "utf-8";
  const refuse = (text: string, at: string, problem: string): ScoutlineError =>
    new ScoutlineError("FILE_ERROR", `${name} ${problem} (line ${lineAt(text, text.indexOf(at))})`, {
      help: "Save it as UTF-8 text.",
    });
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw refuse(new TextDecoder(encoding).decode(bytes), "\uFFFD", `is not valid ${encoding.toUpperCase()} text`);
  }
  if (text.includes("\0")) throw refuse(text, "\0", "is binary, or UTF-16 with no byte-order mark");
  return text;
}

/** Parses JSON that a person wrote. The error names the line and never quotes the text, which may hold a key. */
export async function parseUserJson(text: string, name: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    const { describeJsonError } = await import("./json-error.js");
    throw invalid(`${name} is not valid JSON: ${describeJsonError(text)}`);
  }
}
