// `npm start -- ARGS`: the CLI straight from a checkout, installed and built on first use.
import { pathToFileURL } from "node:url";
import { ensureBuilt, root } from "./ensure-built.js";

ensureBuilt();
// npm moves to the package root, but relative paths in the arguments are the user's.
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(`${root}/dist/scoutline.cjs`));
