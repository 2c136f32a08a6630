import { jobText } from "./job-forms.js";
import type { TextForms } from "./view.js";

export default { crawl: jobText } satisfies TextForms;
