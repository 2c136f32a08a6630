// `npm run conformance:outside -- FOLDER [--provider ID]`: checks our providers against other people's material.
// FOLDER/ID/ may hold `recordings/*.json`, `openapi.json` and `mcp-tools.json`.
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { PROVIDERS } from "../generated/registry.js";
import type { Provider } from "../src/core/contract.js";
import { invalid } from "../src/core/errors.js";
import { plural } from "../src/core/text.js";
import { providerNamed } from "../src/engine/setup.js";
import { namesIn } from "../src/store/files.js";
import { parseUserJson } from "../src/store/user-text.js";
import { EXPLAINED } from "./explained.js";
import type { Recording } from "./recording.js";
import { replay } from "./replay.js";
import { casesOf } from "./run-case.js";
import { runScript } from "./script.js";
import { disagreements, type OpenApi, type ToolList } from "./vendor-spec.js";

const load = async <T>(path: string): Promise<T | undefined> =>
  existsSync(path) ? ((await parseUserJson(readFileSync(path, "utf8"), path)) as T) : undefined;

/** Reports on one provider's folder, and returns how many things it checked and how many findings are unexplained. */
async function examine(provider: Provider, folder: string): Promise<{ checked: number; failed: number }> {
  const openApi = await load<OpenApi>(join(folder, "openapi.json"));
  const toolList = await load<ToolList>(join(folder, "mcp-tools.json"));
  const files = namesIn(join(folder, "recordings")).filter((file) => file.endsWith(".json"));
  const cases = await casesOf(provider);
  const findings = disagreements(provider, openApi, toolList).map((finding) => `spec: ${finding}`);
  for (const file of files) {
    const recording = (await load(join(folder, "recordings", file))) as Recording;
    findings.push(...(await replay(provider, cases, basename(file, ".json"), recording)));
  }

  const explained = Object.values(EXPLAINED[provider.id] ?? {}).flat();
  const unexplained = findings.filter((finding) => !explained.includes(finding));
  const specs = [openApi, toolList].filter(Boolean).length;
  const counts = `${plural(files.length, "recording")}, ${plural(specs, "spec")}, ${findings.length - unexplained.length} explained`;
  console.log(
    [`${unexplained.length > 0 ? "FAIL" : "ok  "} ${provider.id}: ${counts}`, ...unexplained].join("\n       "),
  );
  return { checked: files.length + specs, failed: unexplained.length };
}

await runScript(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { provider: { type: "string" } } });
  const [root] = positionals;
  if (!root || positionals.length > 1) throw invalid("Usage: npm run conformance:outside -- FOLDER [--provider ID]");
  const providers = values.provider ? [await providerNamed(values.provider, "--provider")] : PROVIDERS;
  const totals = { checked: 0, failed: 0 };
  for (const provider of providers.filter(({ id }) => existsSync(join(root, id)))) {
    const { checked, failed } = await examine(provider, join(root, provider.id));
    totals.checked += checked;
    totals.failed += failed;
  }
  if (totals.checked === 0)
    throw invalid(`${root} holds no ID/recordings/*.json, ID/openapi.json or ID/mcp-tools.json.`);
  console.log(`${totals.checked} checked, ${plural(totals.failed, "unexplained finding")}`);
  return totals.failed === 0;
});
