import { batchReport } from "./batch.js";
import type { TextForms, View } from "./view.js";

// Lines are not wrapped: the answer often holds code and tables, which must survive being copied.
const readable = (answer: string, { mode }: View): string | undefined => (mode === "tty" ? answer : undefined);

export default {
  "vision analyze": readable,
  "vision ui-to-code": readable,
  "vision extract-text": readable,
  "vision diagnose-error": readable,
  "vision diagram": readable,
  "vision chart": readable,
  "vision diff": readable,
  "vision video": readable,
  "vision batch": batchReport,
} satisfies TextForms;
