import { isRecord } from "../../core/json.js";
import type { TextForms } from "./view.js";

const setting = (key: string, value: unknown): string =>
  `${key} → ${value === null ? "(not set)" : typeof value === "string" ? value : JSON.stringify(value)}`;

export default {
  "config get"(value, { input }) {
    if (input?.key === undefined) return undefined;
    if (input.key !== "routing" || !isRecord(value)) return setting(String(input.key), value);
    return Object.keys(value)
      .sort()
      .map((capability) => setting(capability, [value[capability]].flat().join(", ")))
      .join("\n");
  },
  "config set": ({ path, value }) => setting(path, value),
  "config unset": ({ path }) => setting(path, null),
} satisfies TextForms;
