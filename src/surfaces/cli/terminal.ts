import { fstatSync, writeSync } from "node:fs";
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

/** Writes to a pipe or a file directly: `process.stdout` would load Node's streams and sockets to do the same. */
async function writeWhole(fd: number, text: string): Promise<void> {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(fd, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EAGAIN") await new Promise((resume) => setTimeout(resume, 1));
      else if (fd === 2 || code === "EPIPE" || code === "EOF" || code === "ECONNRESET") return;
      else throw error;
    }
  }
}

function outputTo(name: "stdout" | "stderr", fd: number): Output {
  let isTerminal: boolean | undefined;
  let lastWrite = Promise.resolve();
  const columns = (): number | undefined => {
    isTerminal ??= fstatSync(fd).isCharacterDevice() && Boolean(process[name].on("error", () => {}).isTTY);
    return isTerminal ? process[name].columns || 80 : undefined;
  };
  return {
    write(text) {
      lastWrite = columns()
        ? new Promise((resolve) => process[name].write(text, () => resolve()))
        : lastWrite.then(() => writeWhole(fd, text));
      return lastWrite;
    },
    flushed: () => lastWrite,
    columns,
  };
}

export const processTerminal = (): Terminal => ({
  stdout: outputTo("stdout", 1),
  stderr: outputTo("stderr", 2),
  stdin(signal) {
    signal.addEventListener("abort", () => process.stdin.on("error", () => {}).destroy(signal.reason));
    return process.stdin;
  },
  onInterrupt(listener) {
    process.once("SIGINT", listener).once("SIGTERM", listener);
  },
});
