import { chmodSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import commonjs from "@rollup/plugin-commonjs";
import json from "@rollup/plugin-json";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { dts } from "rollup-plugin-dts";
import esbuild, { minify } from "rollup-plugin-esbuild";
import license from "rollup-plugin-license";

/** openapi-fetch touches the global Headers and FormData, and the first touch makes Node load its whole fetch stack. */
const lightWebClasses = {
  name: "light-web-classes",
  transform(code, id) {
    if (!/node_modules[\\/]openapi-fetch[\\/]/.test(id)) return null;
    return `import { FormData, Headers } from ${JSON.stringify(resolve("src/transport/light-classes.ts"))};\n${code}`;
  },
};

/** The MCP SDK brings 300 kB of Ajv to check answers to elicitation, which this server never asks for. */
const withoutAjv = {
  name: "without-ajv",
  resolveId: (source) => (source === "@modelcontextprotocol/server/_shims" ? "\0mcp-shims" : null),
  load: (id) =>
    id === "\0mcp-shims"
      ? 'export { default as process } from "node:process"; export class DefaultJsonSchemaValidator {}'
      : null,
};

/** Each file takes time to find and load, so what most commands need is kept in two. */
const HOT_CHUNKS = {
  core: ["src/surfaces/cli/run.ts", "generated/commands/search.ts"],
  network: ["src/engine/fresh.ts", "src/transport/rest.ts", "src/core/snippet.ts", "src/store/ledger-fold.ts"],
};

const freshExecutable = {
  name: "fresh-executable",
  renderStart: () => rmSync("dist", { recursive: true, force: true }),
  writeBundle: () => chmodSync("dist/scoutline.cjs", 0o755),
};

const program = {
  input: { scoutline: "src/bin.ts", index: "src/index.ts" },
  output: {
    dir: "dist",
    // Node starts a CommonJS program without setting up its module loader for ESM, which is a quarter of a short run.
    format: "cjs",
    dynamicImportInCjs: false,
    hoistTransitiveImports: false,
    entryFileNames: "[name].cjs",
    chunkFileNames: "chunks/[name]-[hash].cjs",
    // `--help` needs the version, and nothing else of the core.
    manualChunks: { ids: ["generated/ids.ts"], ...HOT_CHUNKS },
    generatedCode: "es2015",
  },
  plugins: [
    freshExecutable,
    withoutAjv,
    nodeResolve({ exportConditions: ["node"], preferBuiltins: true }),
    commonjs(),
    json(),
    esbuild({ target: "node20" }),
    lightWebClasses,
    minify({ target: "node20", charset: "ascii", legalComments: "none" }),
    license({ thirdParty: { output: "dist/THIRD-PARTY-LICENSES.txt" } }),
  ],
};

const declarations = {
  input: "src/index.ts",
  output: { file: "dist/index.d.cts" },
  // `npm run typecheck` checks the types. Without that work, and without following imports, this takes a second.
  plugins: [dts({ compilerOptions: { noCheck: true, noResolve: true, types: [], incremental: false } })],
};

export default [program, declarations];
