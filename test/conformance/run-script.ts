import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { OFFLINE } from "../support/world.js";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Runs a TypeScript program of the project in `cwd`, kept to loopback. */
export const runScript = (cwd, env, ...args) =>
  new Promise((resolve) => {
    execFile(
      process.execPath,
      ["--require", OFFLINE, "--import", "tsx", ...args],
      { cwd, env },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, output: stdout + stderr }),
    );
  });
