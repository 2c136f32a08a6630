// What the conformance scripts have in common as programs.
import { asScoutlineError } from "../src/core/errors.js";

/** Exits 0 if `main` says that all passed, 1 if not, and 2 if it could not run. */
export async function runScript(main: () => Promise<boolean>): Promise<void> {
  try {
    process.exitCode = (await main()) ? 0 : 1;
  } catch (error) {
    const { message, help } = asScoutlineError(error);
    console.error([message, help].filter(Boolean).join("\n"));
    process.exitCode = 2;
  }
}
