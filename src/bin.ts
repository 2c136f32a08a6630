#!/usr/bin/env node
import { runCli } from "./surfaces/cli/main.js";
import { processTerminal } from "./surfaces/cli/terminal.js";

// Exiting at once drops idle connections and abandoned calls; `runCli` has waited for stdout.
void runCli(process.argv.slice(2), processTerminal(), { env: process.env }).then((status) => process.exit(status));
