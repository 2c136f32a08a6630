import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { megabytes, verdict } from "../harness/figures.js";
import { inRepository } from "../harness/stage.js";
import { table } from "../table.js";

const MOST_BYTES = 6e6;

/** The package has no dependencies, so what it unpacks to is all that is installed. */
export function size(): string {
  const { dependencies } = JSON.parse(readFileSync(inRepository("package.json"), "utf8"));
  if (dependencies) throw new Error("The installed size must now count the package's dependencies");
  const args = [
    "pack",
    "--dry-run",
    "--json",
    "--ignore-scripts",
    "--offline",
    "--no-update-notifier",
    "--loglevel=warn",
  ];
  const output = execFileSync("npm", args, { cwd: inRepository(""), encoding: "utf8", stdio: "pipe" });
  const [{ size: packed, unpackedSize, entryCount }] = JSON.parse(output);
  return table(
    ["Packed", "Installed", "Files", "Target"],
    [[megabytes(packed), megabytes(unpackedSize), entryCount, verdict("6 MB", unpackedSize < MOST_BYTES)]],
  );
}
