import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
export const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name));

/** Runs npm in this checkout, whatever flags an outer npm has passed down, and stops if it fails. */
function npm(command) {
  const { status } = spawnSync(
    `npm ${command} --loglevel=error --global=false --location=project --prefix=. --dry-run=false`,
    {
      cwd: root,
      shell: true,
      stdio: ["ignore", "pipe", 2],
    },
  );
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs and builds whatever is missing or older than its sources. */
export function ensureBuilt() {
  if (changedAt("node_modules/rollup/package.json") === 0)
    npm("ci --include=dev --ignore-scripts --no-audit --no-fund");
  const built = changedAt("dist/scoutline.cjs");
  const sources = ["rollup.config.js", "package.json", ...filesIn("src"), ...filesIn("generated")];
  if (sources.some((path) => changedAt(path) > built)) npm("run build");
}
