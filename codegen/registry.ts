import { capabilities, providers, version } from "./model.js";
import { exportConstant, importTypes, type Output, Source } from "./output.js";

const unionOf = (names: string[]): string => names.map((name) => `"${name}"`).join(" | ");

export function emitRegistry(output: Output): void {
  output.module("ids.ts", (file) => {
    file.addTypeAlias({ name: "ProviderId", isExported: true, type: unionOf(providers.map(({ id }) => id)) });
    file.addTypeAlias({ name: "CapabilityId", isExported: true, type: unionOf(Object.keys(capabilities)) });
    exportConstant(file, "VERSION", "string", version);
  });

  output.module("registry.ts", (file) => {
    importTypes(file, "../src/core/contract.js", ["Provider"]);
    importTypes(file, "../src/core/descriptor.js", ["Capability"]);
    importTypes(file, "./ids.js", ["CapabilityId"]);
    exportConstant(file, "CAPABILITIES", "Record<CapabilityId, Capability>", capabilities);
    const rows = providers.map(({ order: _order, errors: _errors, rate: _rate, ...provider }) => ({
      ...provider,
      load: new Source(`() => import("./providers/${provider.id}.js")`),
    }));
    exportConstant(file, "PROVIDERS", "readonly Provider[]", rows);
  });
}
