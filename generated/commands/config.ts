// Generated from specs/ by `npm run generate`. Do not edit.
import type { OperationEntry } from "../../src/core/contract.js";
import type { Operation } from "../../src/operations/invoke.js";
import * as checks from "./config.checks.js";
import * as code from "../../src/operations/config.js";

const entries: Record<string, OperationEntry> = {
  "config get": {
    operands: ["[key]"],
    flags: {},
    defaults: {},
    check: checks.checkConfigGet,
    run: code.get satisfies Operation<"config get">,
  },
  "config set": {
    operands: ["<key>", "<value>"],
    flags: {},
    defaults: {},
    check: checks.checkConfigSet,
    run: code.set satisfies Operation<"config set">,
  },
  "config unset": {
    operands: ["<key>"],
    flags: {},
    defaults: {},
    check: checks.checkConfigUnset,
    run: code.unset satisfies Operation<"config unset">,
  },
};

export default entries;
