import { toolText } from "./tool.js";
import type { TextForms } from "./view.js";

export default {
  tools(value, view) {
    if (view.mode !== "tty") return undefined;
    if (typeof value === "string") return value;
    const parts = value.map((tool) => (typeof tool === "string" ? tool : `${toolText(tool, view)}\n`));
    return parts.join("\n").trimEnd() || view.paint.dim("No tool matches.");
  },
} satisfies TextForms;
