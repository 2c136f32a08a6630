import type { Descriptor } from "../../src/core/descriptor.js";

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
  },
} satisfies Descriptor;
