// Preloaded into runs that are not timed. Reports CPU time and peak memory at exit, and the heap when a parent asks.
const { existsSync, readFileSync, writeSync } = require("node:fs");

const STATUS = "/proc/self/status";

if (process.send) {
  process.on("message", () => {
    globalThis.gc();
    process.send(process.memoryUsage());
  });
  process.channel.unref();
} else if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    // On Linux maxRSS starts at the size of the parent, from which the process was forked.
    const peakKiB = existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))[1] : maxRSS;
    writeSync(3, JSON.stringify({ cpuMs: (userCPUTime + systemCPUTime) / 1000, peakBytes: peakKiB * 1024 }));
  });
}
