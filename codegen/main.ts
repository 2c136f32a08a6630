// `npm run generate`: specs/ into generated/ and the marked parts of the docs. With `--check` it only reports drift.
import { emitAgents } from "./agents.js";
import { emitCommands } from "./commands.js";
import { emitCompletions } from "./completions.js";
import { emitDocs } from "./docs.js";
import { emitHelp } from "./help.js";
import { emitLibrary } from "./library.js";
import { emitMcp } from "./mcp.js";
import { Output } from "./output.js";
import { emitProviders } from "./providers.js";
import { emitRawTools } from "./raw-tools.js";
import { emitRegistry } from "./registry.js";

const output = new Output();
emitRegistry(output);
await emitProviders(output);
await emitCommands(output);
emitAgents(output);
emitLibrary(output);
await emitRawTools(output);
emitMcp(output);
emitHelp(output);
emitCompletions(output);
emitDocs(output);

if (!process.argv.includes("--check")) output.write();
else if (output.drift().length > 0) {
  console.error(`Out of date; run \`npm run generate\`:\n${output.drift().join("\n")}`);
  process.exitCode = 1;
}
