import { TEXT_FORMS } from "../../../generated/text-forms.js";
import type { OperationName } from "../../../generated/types.js";
import { mapStrings } from "../../core/json.js";
import { stripControls } from "../../core/text.js";
import { createPaint, type TextForm, type TextForms, type View } from "./view.js";

/** A value in a text mode. Without a text form it is JSON, indented for a terminal. */
export async function textOf(
  name: OperationName,
  value: unknown,
  { colour, ...view }: Omit<View, "paint"> & { colour: boolean },
): Promise<string> {
  const forms: TextForms | undefined = (await TEXT_FORMS[name.split(" ")[0] as string]?.())?.default;
  const form = forms?.[name] as TextForm<OperationName> | undefined;
  const clean = mapStrings(value, stripControls);
  return (
    form?.(clean as never, { ...view, paint: createPaint(colour) }) ??
    JSON.stringify(clean, null, view.mode === "tty" && view.width ? 2 : 0)
  );
}
