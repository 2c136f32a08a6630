// Paths inside a repository. They run from its root, which is "".
import { invalid, type ScoutlineError } from "./errors.js";
import { quote } from "./text.js";

export const joinPath = (directory: string, path: string): string =>
  directory && path ? `${directory}/${path}` : directory || path;

export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const isDirectoryError = (path: string): ScoutlineError =>
  invalid(`${path ? quote(path) : "The repository's root"} is a directory, not a file`, "List it with `repo tree`.");
