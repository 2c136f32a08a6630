import type { ToolDetails } from "../../../generated/types.js";
import { isRecord, valueAt } from "../../core/json.js";
import { wrap } from "./format.js";
import type { TextForms, View } from "./view.js";

export function toolText({ name, description, inputs }: ToolDetails, { paint, width }: View): string {
  const [properties, required] = [valueAt(inputs, "properties"), valueAt(inputs, "required")];
  const rows = Object.entries(isRecord(properties) ? properties : {}).flatMap(([field, schema]) => {
    const kind = [valueAt(schema, "enum") ?? valueAt(schema, "type") ?? "any"].flat().join(" | ");
    const isNeeded = Array.isArray(required) && required.includes(field);
    const about = String(valueAt(schema, "description") ?? "");
    return [`  ${paint.cyan(field)} ${paint.dim(isNeeded ? `${kind}, required` : kind)}`, wrap(about, "      ", width)];
  });
  return [paint.bold(name), wrap(description, "  ", width), ...rows].filter(Boolean).join("\n");
}

export default {
  tool: (value, view) => (view.mode === "tty" ? toolText(value, view) : undefined),
} satisfies TextForms;
