// The capability descriptor: the capabilities, and every provider's entry in `providers/`.
// The registry, help, `init`, `doctor`, masking, the README matrix and the conformance suite all derive from it.
import type { Capability, Descriptor } from "../src/core/descriptor.js";
import { loadFolder } from "./folder.js";

const vision = { tasks: ["vision"], retries: 2, counts: "unknownCount" } satisfies Capability;
const mapOptions = ["depth", "breadth", "selectPaths", "excludePaths", "instructions"];

export const capabilities: Record<string, Capability> = {
  search: {
    tasks: ["search"],
    options: ["count", "domain", "recency", "contentSize", "location", "topic", "type"],
    applies: ["count", "topic"],
    retries: 1,
    counts: "estimateUnits",
  },
  "vision.interpret-image": vision,
  "vision.ui-artifact": vision,
  "vision.extract-text": vision,
  "vision.diagnose-error": vision,
  "vision.diagram": vision,
  "vision.chart": vision,
  "vision.diff": vision,
  "vision.video": vision,
  quota: { tasks: ["quota"], retries: 1 },
  diagnostics: { tasks: ["check"], retries: 1 },
  "repository-exploration": {
    tasks: ["repoSearch", "repoRead", "repoList"],
    options: ["ref", "language"],
    retries: 1,
    counts: "estimateUnits",
  },
  reader: {
    tasks: ["read"],
    options: ["format", "noImages", "withLinks", "withImagesSummary", "noGfm", "keepImgDataUrl", "timeout"],
    applies: ["format", "noImages", "timeout"],
    retries: 1,
    counts: "estimateUnits",
  },
  crawl: {
    tasks: ["crawl"],
    options: [...mapOptions, "format", "contentSize", "timeout"],
    applies: ["format", "timeout"],
    retries: 0,
    counts: "unknownCount",
  },
  map: {
    tasks: ["map"],
    options: mapOptions,
    applies: ["selectPaths", "excludePaths"],
    retries: 0,
    counts: "estimateUnits",
  },
  research: {
    tasks: ["research"],
    options: ["outputLength", "citationFormat", "domain"],
    retries: 0,
    counts: "unknownCount",
  },
};

/** In registry order. A provider's id is the name of its file. */
export const providers = await loadFolder<Descriptor>("providers");
