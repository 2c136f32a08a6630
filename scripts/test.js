// `npm test [-- NAME...]`: runs each test file in its own process.
// uvu exits 0 after `.only`, a missing `.run()`, a failed hook or a thrown string, so its counts decide, not its status.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { ensureBuilt, filesIn, root } from "./ensure-built.js";

const FILE_DEADLINE_MS = 600_000;
const wanted = process.argv.slice(2);
const files = ["test", "conformance"]
  .flatMap(filesIn)
  .filter((file) => file.endsWith(".test.ts") && (!wanted.length || wanted.some((part) => file.includes(part))));
const count = (text, pattern) => [...text.matchAll(pattern)].length;

function flawInSource(file) {
  const source = readFileSync(join(root, file), "utf8");
  if (/\b(test|suite)\w*\.(only|skip)\(/.test(source)) return "it uses .only or .skip";
  if (count(source, /^\w+\.run\(\);/gm) < Math.max(1, count(source, /= suite\(/g))) return "a suite is never run";
}

function run(file) {
  const args = ["--require", "./test/support/offline.cjs", "--import", "tsx", file];
  return new Promise((done) => {
    execFile(
      process.execPath,
      args,
      { cwd: root, timeout: FILE_DEADLINE_MS, maxBuffer: 2 ** 28 },
      (error, out, err) => {
        const output = stripVTControlCharacters(out + err);
        const [total, passed, skipped] = ["Total", "Passed", "Skipped"].map((name) =>
          Number(output.match(new RegExp(`^ +${name}: +(\\d+)$`, "m"))?.[1] ?? 0),
        );
        const complete = !error && total > 0 && passed === total && skipped === 0;
        const flaw = flawInSource(file) ?? (complete ? undefined : `${passed} of ${total} tests passed`);
        console.log(flaw ? `FAIL ${file}: ${flaw}\n${output}` : `ok   ${file} (${passed})`);
        done({ passed, failed: flaw ? Math.max(1, total - passed) : 0 });
      },
    );
  });
}

ensureBuilt();
const totals = { passed: 0, failed: files.length ? 0 : 1 };
const queue = files.values();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const file of queue) {
      const { passed, failed } = await run(file);
      totals.passed += passed;
      totals.failed += failed;
    }
  }),
);
console.log(`${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed ? 1 : 0;
