// Collects what the generator makes, then writes it or reports how the tree differs from it.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { IndentationText, Project, type SourceFile } from "ts-morph";
import { isRecord } from "../src/core/json.js";
import { ROOT } from "./model.js";

const HEADER = "// Generated from specs/ by `npm run generate`. Do not edit.\n";
const LINE_WIDTH = 110;

/** Source text inside a value given to `literal`. */
export class Source {
  constructor(readonly text: string) {}
}

/** A value as TypeScript source, on one line where that fits. */
export function literal(value: unknown): string {
  if (value instanceof Source) return value.text;
  if (!isRecord(value) && !Array.isArray(value)) return JSON.stringify(value);
  const key = (name: string): string => (/^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name));
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const items = Array.isArray(value)
    ? value.map(literal)
    : Object.entries(value).flatMap(([name, item]) => (item === undefined ? [] : [`${key(name)}: ${literal(item)}`]));
  const line = items.join(", ");
  return line.length < LINE_WIDTH && !line.includes("\n")
    ? `${open}${line}${close}`
    : `${open}\n${items.join(",\n")},\n${close}`;
}

export class Output {
  private readonly project = new Project({
    useInMemoryFileSystem: true,
    manipulationSettings: { indentationText: IndentationText.TwoSpaces },
  });
  private readonly files = new Map<string, string>();

  /** A module in `generated/`, built with ts-morph. */
  module(path: string, build: (file: SourceFile) => void): void {
    const file = this.project.createSourceFile(path);
    build(file);
    file.formatText();
    this.source(path, file.getFullText());
  }

  /** A module in `generated/` whose text another tool has made. */
  source(path: string, text: string): void {
    this.file(`generated/${path}`, HEADER + text);
  }

  file(path: string, text: string): void {
    this.files.set(path, text);
  }

  /** The paths that are missing, different or left over. */
  drift(): string[] {
    const folder = new URL("generated/", ROOT);
    const present = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
    const paths = present
      .filter((name) => name.endsWith(".ts"))
      .map((name) => `generated/${name.replaceAll("\\", "/")}`);
    const onDisk = (path: string): string | undefined =>
      existsSync(new URL(path, ROOT)) ? readFileSync(new URL(path, ROOT), "utf8") : undefined;
    return [...new Set([...this.files.keys(), ...paths])].filter((path) => onDisk(path) !== this.files.get(path));
  }

  write(): void {
    for (const path of this.drift()) {
      const [url, text] = [new URL(path, ROOT), this.files.get(path)];
      mkdirSync(new URL(".", url), { recursive: true });
      if (text === undefined) rmSync(url);
      else writeFileSync(url, text);
    }
  }
}

export function exportConstant(file: SourceFile, name: string, type: string, value: unknown): void {
  file.addStatements(`\nexport const ${name}: ${type} = ${literal(value)};`);
}

export function importTypes(file: SourceFile, moduleSpecifier: string, namedImports: string[]): void {
  file.addImportDeclaration({ isTypeOnly: true, namedImports, moduleSpecifier });
}

/** How a generated module imports the hand-written `src/PATH.ts` or `src/PATH/index.ts`. */
export const sourceModule = (path: string): string =>
  `../../src/${path}${existsSync(new URL(`src/${path}/index.ts`, ROOT)) ? "/index" : ""}.js`;
