import { VERSION } from "../../../generated/ids.js";
import type { Instance } from "../../core/context.js";
import type { Terminal } from "./terminal.js";

export type InstanceOptions = Pick<Instance, "env"> & Partial<Instance>;

/** Runs one command line and returns its exit status. */
export async function runCli(args: string[], terminal: Terminal, instance: InstanceOptions): Promise<number> {
  try {
    const only = args.length > 1 ? undefined : (args[0] ?? "--help");
    // These two need no parsing, so they load nothing else.
    if (only === "--help" || only === "-h")
      await terminal.stdout.write((await import("../../../generated/help.js")).HELP[""] as string);
    else if (only === "--version" || only === "-v") await terminal.stdout.write(`${VERSION}\n`);
    else return await (await import("./run.js")).runCommandLine(args, terminal, instance);
    return 0;
  } catch (error) {
    const envelope = {
      success: false,
      error: (error as Error).message,
      code: "LOAD_ERROR",
      help: "Install scoutline again.",
    };
    await terminal.stderr.write(`${JSON.stringify(envelope, null, 2)}\n`);
    return 1;
  }
}
