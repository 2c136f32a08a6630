import { jobText } from "./job-forms.js";
import type { TextForms } from "./view.js";

export default { research: jobText } satisfies TextForms;
