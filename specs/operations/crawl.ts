import Type from "typebox";
import { type CommandSpec, choice, format, integer, noCache, requiredText } from "../command.js";
import { crawlResult, detach, dryRun, jobHandle, plan, siteFields } from "../jobs.js";

export default {
  order: 30,
  forAgents: true,
  summary: "Read a site's pages by following its links",
  about: "With no provider set up, and for every private URL, the site is crawled from this machine.",
  examples: ["crawl https://example.com/docs --depth 2 --limit 20 --select-paths ^/docs"],
  capability: "crawl",
  operands: ["<url>"],
  handlesInterrupt: true,
  input: {
    url: requiredText("The http(s) address to start from"),
    ...siteFields,
    format,
    contentSize: choice(["medium", "high"], "How thoroughly pages are extracted; high can cost more", {
      default: "medium",
    }),
    timeout: integer("How long to wait for the crawl", { minimum: 1, default: 150, placeholder: "SECONDS" }),
    maxChars: integer("Cut each page to this many characters; 0 for no limit"),
    detach,
    dryRun,
    noCache,
  },
  output: Type.Union([crawlResult, jobHandle, plan]),
} satisfies CommandSpec;
