import Type, { type TSchema } from "typebox";
import {
  type CommandSpec,
  choice,
  envelope,
  flag,
  format,
  integer,
  maxChars,
  noCache,
  requiredText,
  shape,
  text,
} from "../command.js";
import { nextOffset, pagingFields } from "../paging.js";

const textOrNull = Type.Union([Type.String(), Type.Null()]);
const address = { url: Type.String(), finalUrl: Type.String() };

const content = envelope("ReadContent", {
  ...address,
  title: textOrNull,
  content: Type.String(),
  contentFormat: Type.Enum(["markdown", "text"]),
  truncated: Type.Boolean(),
  originalContentLength: Type.Integer(),
  nextOffset,
  metadata: Type.Optional(Type.Unknown()),
  external: Type.Optional(Type.Unknown()),
});

const heading = { level: Type.Integer(), text: Type.String(), slug: Type.String() };

const extracted = (mode: string, title: string, item: TSchema): TSchema =>
  envelope(title, {
    ...address,
    mode: Type.Literal(mode),
    items: Type.Array(item),
    truncated: Type.Literal(false),
    originalItemCount: Type.Integer(),
  });

export default {
  order: 20,
  forAgents: true,
  summary: "Read a web page as Markdown",
  about:
    "With no provider set up, and for every private URL, the page is read on this machine. " +
    "To read a long page cheaply, ask --focus a question, or pick a --section from its --outline.",
  examples: [
    "read https://example.com/guide",
    'read https://example.com/guide --focus "how are retries limited"',
    "read https://example.com/guide --outline",
    "read https://example.com/guide --max-tokens 3000",
  ],
  capability: "reader",
  operands: ["<url>"],
  input: {
    url: requiredText("The page's http(s) address"),
    focus: text("Only the passages that best answer this, 2,000 tokens by default", { placeholder: "TEXT" }),
    outline: flag("List the headings, each with its slug and size"),
    section: text("Only this heading and everything under it", { placeholder: "SLUG" }),
    extract: choice(["code", "links", "tables", "headings"], "List these parts of the page"),
    ...pagingFields,
    format,
    noImages: flag("Leave images out"),
    withLinks: flag("List the page's links at the end"),
    withImagesSummary: flag("List the page's images at the end"),
    noGfm: flag("Use no GitHub extensions to Markdown, such as tables"),
    keepImgDataUrl: flag("Keep images that are embedded as data: URLs"),
    timeout: integer("How long the page may take to load", { minimum: 1, placeholder: "SECONDS" }),
    maxChars,
    fullEnvelope: flag("Has no effect"),
    noCache,
  },
  output: Type.Union([
    content,
    extracted("code", "ReadCode", shape({ language: textOrNull, code: Type.String() })),
    extracted("links", "ReadLinks", shape({ text: textOrNull, url: Type.String() })),
    extracted("tables", "ReadTables", shape({ rows: Type.Integer(), markdown: Type.String() })),
    extracted("headings", "ReadHeadings", shape(heading)),
    extracted("outline", "ReadOutline", shape({ ...heading, offset: Type.Integer(), tokens: Type.Integer() })),
  ]),
} satisfies CommandSpec;
