// Keeps V8's compiled code beside the bundle, so that a run need not parse it again. Node 20 has no such cache, and the one
// in later versions lives in the shared temporary folder. Whoever can write here can already change the program itself.
import { accessSync, constants, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Script } from "node:vm";

function readIfAllowed(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/** Loads chunks through the cache from now on. Returns the function that saves what this run has compiled. */
export function useCompileCache(bundle: string): (command: string) => void {
  // A chunk's name holds the hash of its text, and V8 itself rejects code from another version.
  const folder = join(bundle, "compiled", `${process.versions.v8}-${process.arch}`);
  const loaded: { path: string; script: Script; missed: boolean }[] = [];

  require.extensions[".cjs"] = (module, filename) => {
    const path = join(folder, basename(filename));
    const cachedData = readIfAllowed(path);
    const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
    const script = new Script(source, { filename, cachedData });
    loaded.push({ path, script, missed: script.cachedDataRejected ?? true });
    script.runInThisContext()(module.exports, module.require.bind(module), module, filename, dirname(filename));
  };

  return (command) => {
    // Functions are compiled as they are first called, so each command has some to add.
    const marker = join(folder, `${command}.done`);
    const stale = existsSync(marker) ? loaded.filter(({ missed }) => missed) : loaded;
    if (stale.length === 0) return;
    try {
      accessSync(bundle, constants.W_OK);
      mkdirSync(folder, { recursive: true });
      for (const { path, script } of stale) {
        writeFileSync(`${path}.${process.pid}`, script.createCachedData(), { flush: true, mode: 0o644 });
        renameSync(`${path}.${process.pid}`, path);
      }
      writeFileSync(marker, "");
    } catch {
      // An installation that cannot be written to is only a little slower.
    }
  };
}
