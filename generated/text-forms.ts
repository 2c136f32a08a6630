// Generated from specs/ by `npm run generate`. Do not edit.
import type { TextForms } from "../src/surfaces/text/view.js";

export const TEXT_FORMS: Record<string, (() => Promise<{ default: TextForms }>) | undefined> = {
  search: () => import("../src/surfaces/text/search.js"),
  read: () => import("../src/surfaces/text/read.js"),
  batch: () => import("../src/surfaces/text/batch.js"),
};
