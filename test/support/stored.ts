import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** The name and text of each file in a world's home, apart from a test's own, whose names start with "given". */
export const stored = ({ home }) =>
  readdirSync(home, { recursive: true })
    .filter((name) => !name.startsWith("given") && statSync(join(home, name)).isFile())
    .map((name) => `${name}\n${readFileSync(join(home, name), "latin1")}`);
