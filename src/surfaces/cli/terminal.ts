import type { CallOptions } from "../../core/context.js";

export interface Output {
  /** Resolves once the text has been handed on whole, or the reader has gone. */
  write(text: string): Promise<void>;
  /** Resolves once all that was written has been. */
  flushed(): Promise<void>;
  /** The width, if this is a terminal. */
  columns(): number | undefined;
}

export interface Terminal {
  stdout: Output;
  stderr: Output;
  /** Reading fails once `signal` aborts, so that Ctrl-C also ends a wait for input. */
  stdin(signal: AbortSignal): ReturnType<NonNullable<CallOptions["stdin"]>>;
  /** Calls `listener` on the first Ctrl-C or SIGTERM, in place of ending the process. */
  onInterrupt(listener: () => void): void;
}

function outputTo(name: "stdout" | "stderr"): Output {
  let lastWrite = Promise.resolve();
  return {
    write(text) {
      const stream = process[name];
      if (stream.listenerCount("error") === 0) stream.on("error", () => {});
      lastWrite = new Promise((resolve, reject) => {
        stream.write(text, (error?: NodeJS.ErrnoException | null) =>
          error && name === "stdout" && error.code !== "EPIPE" ? reject(error) : resolve(),
        );
      });
      return lastWrite;
    },
    flushed: () => lastWrite,
    columns: () => (process[name].isTTY ? process[name].columns || 80 : undefined),
  };
}

export const processTerminal = (): Terminal => ({
  stdout: outputTo("stdout"),
  stderr: outputTo("stderr"),
  stdin(signal) {
    signal.addEventListener("abort", () => process.stdin.on("error", () => {}).destroy(signal.reason));
    return process.stdin;
  },
  onInterrupt(listener) {
    process.once("SIGINT", listener).once("SIGTERM", listener);
  },
});
