import Type from "typebox";
import type { CommandSpec } from "../command.js";

export default {
  order: 200,
  summary: "Print a completion script for your shell",
  about: `To turn it on:

  bash   add to ~/.bashrc:                 eval "$(scoutline completions bash)"
  zsh    add to ~/.zshrc, after compinit:  eval "$(scoutline completions zsh)"
  fish   scoutline completions fish > ~/.config/fish/completions/scoutline.fish`,
  examples: ["completions bash"],
  operands: ["<shell>"],
  input: { shell: Type.Enum(["bash", "zsh", "fish"], { type: "string", description: "bash, zsh or fish" }) },
  output: Type.String(),
  plainText: true,
} satisfies CommandSpec;
