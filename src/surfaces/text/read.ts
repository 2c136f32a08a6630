import type { Operations, ReadContent } from "../../../generated/types.js";
import { plural } from "../../core/text.js";
import type { TextForms, View } from "./view.js";

type Extract = Exclude<Operations["read"]["output"], ReadContent>;

function listing(value: Extract, { paint }: View): string {
  const { bold, dim, blue, cyan } = paint;
  const caption = (index: number, note: string): string => dim(`── ${index + 1}. ${note}`);
  if (value.items.length === 0) return dim(`No ${value.mode === "outline" ? "headings" : value.mode} found.`);
  if (value.mode === "code") {
    return value.items
      .map(({ language, code }, index) => `${caption(index, language ?? "code")}\n${code}`)
      .join("\n\n");
  }
  if (value.mode === "tables") {
    return value.items
      .map(({ rows, markdown }, index) => `${caption(index, plural(rows - 2, "row"))}\n${markdown}`)
      .join("\n\n");
  }
  if (value.mode === "links") {
    return value.items.map(({ text, url }) => (text ? `${text}  ${blue(url)}` : blue(url))).join("\n");
  }
  const top = value.items.map(({ level }) => level).reduce((least, level) => Math.min(least, level));
  return value.items
    .map((item) => {
      const size = "tokens" in item ? `  ${dim(plural(item.tokens, "token"))}` : "";
      const text = item.level === top ? bold(item.text) : item.text;
      return `${"  ".repeat(item.level - top)}${text}  ${cyan(`#${item.slug}`)}${size}`;
    })
    .join("\n");
}

export default {
  read(value, view) {
    if ("content" in value) return value.content;
    return view.mode === "tty" ? listing(value, view) : undefined;
  },
} satisfies TextForms;
