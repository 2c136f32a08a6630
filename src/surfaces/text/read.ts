import type { TextForms } from "./view.js";

export default {
  read: (value) => ("content" in value ? value.content : undefined),
} satisfies TextForms;
