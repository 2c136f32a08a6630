// The vocabulary of `specs/operations/NAME.ts`. One definition becomes the flags, the help, the batch input, the MCP
// schema and the library's types.
import Type, { type TProperties, type TSchema } from "typebox";
import type { CapabilityId } from "../generated/ids.js";

export interface OperationSpec {
  /** One line, with no full stop. */
  summary: string;
  /** More for `--help`. */
  about?: string;
  /** Command lines, without the leading "scoutline". */
  examples?: string[];
  capability?: CapabilityId;
  /** Input fields taken by position: `<needed>`, `[optional]`, and `<words...>` for the rest of the line. */
  operands?: string[];
  input: TProperties;
  /** A schema with a `title` also becomes a type of that name. */
  output: TSchema;
  /** The module under `src/` that runs it, if not `operations/COMMAND`. It exports `run`, or one function a subcommand. */
  module?: string;
  /** Ctrl-C aborts the context's signal, in place of ending the process. */
  handlesInterrupt?: boolean;
  /** The value is a string that the CLI prints as it is, in every output mode. */
  plainText?: boolean;
  /** A subcommand that its group does not offer to agents. */
  cliOnly?: boolean;
}

export type CommandSpec = {
  /** Its place in the help. */
  order: number;
  /** Offered through batch, MCP, Code Mode and the library. */
  forAgents?: boolean;
} & (OperationSpec | { summary: string; about?: string; subcommands: Record<string, OperationSpec> });

interface Notes {
  /** How the help shows the flag's value: "PATH". */
  placeholder?: string;
  /** What the field accepts, in words, where its type and range do not say. */
  expects?: string;
  /** Other names for the flag. */
  aliases?: string[];
  /** The flag may be given several times; the values are joined with commas. */
  repeated?: boolean;
  /** It reads this machine's files or standard input, so MCP and scripts do not get it. */
  local?: boolean;
  default?: unknown;
  minimum?: number;
  maximum?: number;
}

export const requiredText = (description: string, notes?: Notes): TSchema =>
  Type.String({ description, pattern: "\\S", ...notes });
export const text = (description: string, notes?: Notes): TSchema => Type.Optional(requiredText(description, notes));
export const flag = (description: string, notes?: Notes): TSchema =>
  Type.Optional(Type.Boolean({ description, ...notes }));
export const integer = (description: string, notes?: Notes): TSchema =>
  Type.Optional(Type.Integer({ description, minimum: 0, ...notes }));
export const choice = (values: string[], description: string, notes?: Notes): TSchema =>
  Type.Optional(Type.Enum(values, { type: "string", description, ...notes }));
export const list = (description: string, notes?: Notes): TSchema =>
  Type.Optional(Type.Array(Type.String(), { description, ...notes }));

/** An output object that has exactly these fields. */
export const shape = (properties: TProperties, title?: string): TSchema =>
  Type.Object(properties, { additionalProperties: false, ...(title && { title }) });

/** A version 1 envelope. */
export const envelope = (title: string, properties: TProperties): TSchema =>
  shape({ schemaVersion: Type.Literal(1), ...properties }, title);

export const noCache = flag("Neither read nor write the cache");
export const maxChars = integer("Cut the content to this many characters; 0 for no limit");
export const format = choice(["markdown", "text"], "The form of the content", { default: "markdown" });

export const notesFields = {
  context: text("A file of notes whose headings and questions steer the request", { placeholder: "PATH", local: true }),
  contextStdin: flag("Read those notes from standard input", { local: true }),
};

export const searchFilters = {
  topic: choice(["general", "news", "finance"], "What kind of pages to look for", { default: "general" }),
  type: choice(["video"], "Look for videos"),
  domain: text("Only results from this site", { placeholder: "HOST" }),
  recency: choice(["oneDay", "oneWeek", "oneMonth", "oneYear", "noLimit"], "Only results this recent", {
    default: "noLimit",
  }),
  contentSize: choice(["medium", "high"], "How much text each result carries; high can cost more", {
    default: "medium",
  }),
  location: choice(["cn", "us"], "Prefer results for this region"),
};
