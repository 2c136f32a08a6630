import { jobText, urlList } from "./job-forms.js";
import type { TextForms } from "./view.js";

export default {
  map: (value, view) => ("urls" in value ? urlList(value.urls, view.mode) : jobText(value, view)),
} satisfies TextForms;
