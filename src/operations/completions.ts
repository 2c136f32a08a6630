import { COMPLETIONS } from "../../generated/completions.js";
import type { Operation } from "./invoke.js";

export const run: Operation<"completions"> = async ({ shell }) => COMPLETIONS[shell];
