import Type from "typebox";
import { type CommandSpec, requiredText, shape, text } from "../command.js";

const KEYS = "fallbackEnabled, fanout, keyless, routing or routing.CAPABILITY";

export default {
  order: 130,
  summary: "Show or change settings",
  about: "Keys never go on the command line: store them with `scoutline init`.",
  subcommands: {
    get: {
      summary: "Show all settings or one, with keys masked",
      examples: ["config get"],
      operands: ["[key]"],
      input: { key: text(`providers.ID, ${KEYS}`) },
      output: Type.Unknown(),
    },
    set: {
      summary: "Change a setting",
      examples: ["config set routing.search exa,tavily", "config set keyless false"],
      operands: ["<key>", "<value>"],
      input: {
        key: requiredText("fallbackEnabled, fanout, keyless or routing.CAPABILITY"),
        value: requiredText("true or false; for keyless also auto; for routing a comma list of providers"),
      },
      output: shape({ path: Type.String(), value: Type.Unknown() }),
    },
    unset: {
      summary: "Return a setting to its default",
      operands: ["<key>"],
      input: { key: requiredText(KEYS) },
      output: shape({ path: Type.String() }),
    },
  },
} satisfies CommandSpec;
