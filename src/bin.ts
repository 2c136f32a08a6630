#!/usr/bin/env node
import { useCompileCache } from "./surfaces/cli/compile-cache.js";
import { runCli } from "./surfaces/cli/main.js";
import { processTerminal } from "./surfaces/cli/terminal.js";

const args = process.argv.slice(2);
const saveCompiled = useCompileCache(__dirname);

void runCli(args, processTerminal(), { env: process.env }).then((status) => {
  if (status === 0) saveCompiled(args.find((word) => /^[a-z]+$/.test(word)) ?? "help");
  // Exiting at once drops idle connections and abandoned calls; `runCli` has waited for stdout.
  process.exit(status);
});
