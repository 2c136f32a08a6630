import type { Operation } from "../../operations/invoke.js";
import { execute } from "./execute.js";
import { planRows, readManifest, rowsOf } from "./manifest.js";

export const run: Operation<"batch"> = async ({ manifest, ...options }, ctx) => {
  const rows = await rowsOf(await readManifest(manifest, ctx));
  return execute(await planRows(rows, manifest), options, ctx);
};
