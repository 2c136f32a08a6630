import { TEXT_FORMS } from "../../../generated/text-forms.js";
import type { OperationName } from "../../../generated/types.js";
import { mapStrings } from "../../core/json.js";
import { stripControls } from "../../core/text.js";
import { createPaint, type TextForm, type TextForms, type View } from "./view.js";

type Look = Omit<View, "paint"> & { colour: boolean };

/** A value in its text form, if it has one in this mode. */
export async function formOf(
  name: OperationName,
  value: unknown,
  { colour, ...view }: Look,
): Promise<string | undefined> {
  const forms: TextForms | undefined = (await TEXT_FORMS[name.split(" ")[0] as string]?.())?.default;
  const form = forms?.[name] as TextForm<OperationName> | undefined;
  return form?.(mapStrings(value, stripControls) as never, { ...view, paint: createPaint(colour) });
}

/** A value in a text mode. Without a text form it is JSON, indented for a terminal. */
export async function textOf(name: OperationName, value: unknown, look: Look): Promise<string> {
  const indent = look.mode === "tty" && look.width ? 2 : 0;
  return (await formOf(name, value, look)) ?? JSON.stringify(mapStrings(value, stripControls), null, indent);
}
