import type { OperationName, Operations } from "../../../generated/types.js";

const STYLES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  blue: [34, 39],
  cyan: [36, 39],
};

export type Paint = Record<keyof typeof STYLES, (text: string) => string>;

export interface View {
  mode: "compact" | "markdown" | "refs" | "tty";
  /** Leaves text as it is when colour is off. */
  paint: Paint;
  /** The terminal's width, if output goes to one. */
  width?: number;
  now: number;
  /** The input that gave the value. */
  input?: Record<string, unknown>;
}

/** An operation's value as text, or undefined where this mode prints JSON. The value has no control sequences. */
export type TextForm<Name extends OperationName> = (
  value: Operations[Name]["output"],
  view: View,
) => string | undefined;

export type TextForms = { [Name in OperationName]?: TextForm<Name> };

export const createPaint = (colour: boolean): Paint =>
  Object.fromEntries(
    Object.entries(STYLES).map(([name, [on, off]]) => [
      name,
      (text: string) => (colour && text ? `\x1b[${on}m${text}\x1b[${off}m` : text),
    ]),
  ) as Paint;
