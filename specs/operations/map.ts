import Type from "typebox";
import { type CommandSpec, envelope, noCache, requiredText } from "../command.js";
import { dryRun, plan, siteFields } from "../jobs.js";

const result = envelope("MapResult", {
  baseUrl: Type.String(),
  urls: Type.Array(Type.String()),
  totalUrls: Type.Integer(),
});

export default {
  order: 40,
  forAgents: true,
  summary: "List a site's URLs without reading the pages",
  about: "With no provider set up, this machine reads the site's links, llms.txt and sitemaps.",
  examples: ["map https://example.com --limit 200"],
  capability: "map",
  operands: ["<url>"],
  input: { url: requiredText("The http(s) address to start from"), ...siteFields, dryRun, noCache },
  output: Type.Union([result, plan]),
} satisfies CommandSpec;
