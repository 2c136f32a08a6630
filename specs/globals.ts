import { choice, flag, integer, text } from "./command.js";

/** Flags that every command accepts, anywhere on the line. */
export const globals = {
  provider: text("Use this provider first; for search also a comma list, or all", { placeholder: "ID" }),
  noFallback: flag("Try only the selected provider"),
  hedge: integer("Search and read: also start the next provider after this long; both are billed", {
    placeholder: "MS",
  }),
  allowPrivate: flag("Let the local reader reach any private address"),
  outputFormat: choice(
    ["data", "json", "pretty", "compact", "markdown", "refs", "tty"],
    "Also -O. The default is tty on a terminal, else data",
  ),
  prettyOutput: flag("The same as -O tty"),
  raw: flag("The same as -O data"),
  verbose: flag("Trace every attempt on stderr"),
  help: flag("Also -h. Show help for a command"),
  version: flag("Also -v. Show the version"),
};
