// The entry of the script's thread. The main thread imports it only to learn where the bundler has put it.
import { workerData } from "node:worker_threads";

export const location: string = __filename;

if (workerData?.scoutlineJob) void import("./sandbox.js").then(({ runJob }) => runJob(workerData.scoutlineJob));
