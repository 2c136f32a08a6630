import Type from "typebox";
import { type CommandSpec, envelope, flag, format, integer, maxChars, noCache, requiredText } from "../command.js";

const content = envelope("ReadContent", {
  url: Type.String(),
  finalUrl: Type.String(),
  title: Type.Union([Type.String(), Type.Null()]),
  content: Type.String(),
  contentFormat: Type.Enum(["markdown", "text"]),
  truncated: Type.Boolean(),
  originalContentLength: Type.Integer(),
  metadata: Type.Optional(Type.Unknown()),
  external: Type.Optional(Type.Unknown()),
});

export default {
  order: 20,
  forAgents: true,
  summary: "Read a web page as Markdown",
  about: "With no provider set up, and for every private URL, the page is read on this machine.",
  examples: ["read https://example.com/guide"],
  capability: "reader",
  operands: ["<url>"],
  input: {
    url: requiredText("The page's http(s) address"),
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
  output: content,
} satisfies CommandSpec;
