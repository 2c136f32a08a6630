// Run by npm before it packs this folder or installs it from git. A global install gets no build tools unless we fetch them.
import { ensureBuilt } from "./ensure-built.js";

ensureBuilt();
