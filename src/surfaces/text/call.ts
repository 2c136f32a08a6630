import type { TextForms } from "./view.js";

export default {
  call: (value, { mode }) => (mode === "tty" && typeof value === "string" ? value : undefined),
} satisfies TextForms;
