import type { Descriptor } from "../../src/core/descriptor.js";

const walk = ["depth", "breadth", "selectPaths", "excludePaths"];

export default {
  order: 15,
  label: "The local reader",
  open: true,
  services: {},
  capabilities: {
    reader: {
      evidence: "documented",
      honours: ["noImages", "withLinks", "withImagesSummary", "noGfm", "keepImgDataUrl"],
    },
    crawl: { evidence: "documented", honours: [...walk, "timeout"] },
    map: { evidence: "documented", honours: walk },
  },
} satisfies Descriptor;
