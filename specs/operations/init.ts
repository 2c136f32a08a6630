import Type from "typebox";
import type { CommandSpec } from "../command.js";

export default {
  order: 140,
  summary: "Set up providers and their keys, by answering questions",
  about:
    "It needs a terminal. Keys are typed hidden, checked with a free call, and stored in a file that only you can read.",
  module: "surfaces/init",
  plainText: true,
  input: {},
  output: Type.Unknown(),
} satisfies CommandSpec;
