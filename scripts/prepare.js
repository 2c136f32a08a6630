// Run by npm before it packs this folder or installs it from git.
import { ensureBuilt, root } from "./ensure-built.js";

const { npm_config_global: isGlobal, npm_config_install_links: copies } = process.env;
if (isGlobal === "true" && copies !== "true" && /[\\/]git-clone\w+$/.test(root)) {
  console.error(
    "npm would link the command to a temporary clone and then delete it. Install again with --install-links.",
  );
  process.exit(1);
}
ensureBuilt();
