// For each provider: wire types, reply validators, endpoint tables, and the `Api` and `Adapter` types of its normalizer.
import type { MethodSignatureStructure, OptionalKind, SourceFile } from "ts-morph";
import { providers as descriptors } from "../specs/capabilities.js";
import type { Descriptor } from "../src/core/descriptor.js";
import { type Contract, type HttpCall, loadContract, type ToolCall } from "./contracts.js";
import { capabilities } from "./model.js";
import { camelCase, pascalCase } from "./names.js";
import { exportConstant, importTypes, type Output, Source, sourceModule } from "./output.js";
import { type Schema, typesOfDocument, typesOfSchemas, validatorModule, withoutProse } from "./schema.js";

type Method = OptionalKind<MethodSignatureStructure>;

const stemOf = (spec: string): string => spec.replace(/\.json$/, "");
const checkName = (call: string): string => `check${pascalCase(call)}`;
const docsOf = (summary?: string): string[] => (summary ? [summary] : []);

function httpMethod(wire: string, { name, summary, parameters, body, media, successes }: HttpCall): Method {
  const operation = `${wire}.operations["${name}"]`;
  const parts = [
    ...(body ? [`NonNullable<${operation}["requestBody"]>["content"]["application/json"]`] : []),
    ...[...new Set(parameters.map((parameter) => parameter.in))].map(
      (place) => `NonNullable<${operation}["parameters"]["${place}"]>`,
    ),
  ];
  const reply = successes
    .map(({ status, mediaType }) =>
      mediaType ? `${operation}["responses"][${status}]["content"]["${mediaType}"]` : "null",
    )
    .join(" | ");
  const isStream = media === "events";
  const needsArgs = isStream || body?.required?.length || parameters.some(({ required }) => required);
  return {
    name,
    docs: docsOf(summary),
    parameters: [
      { name: "args", type: parts.join(" & ") || "Record<string, never>", hasQuestionToken: !needsArgs },
      {
        name: "options",
        type: isStream ? `Contract.StreamOptions<${reply}>` : "Contract.RequestOptions",
        hasQuestionToken: !isStream,
      },
    ],
    returnType: `Promise<${isStream ? "void" : media === "bytes" ? "Buffer" : reply}>`,
  };
}

function toolMethod(wire: string, { name, summary, reply }: ToolCall): Method {
  const schema = (suffix: string): string => `${wire}.components["schemas"]["${pascalCase(name)}${suffix}"]`;
  return {
    name,
    docs: docsOf(summary),
    parameters: [
      { name: "args", type: schema("Input") },
      { name: "options", type: "Contract.RequestOptions", hasQuestionToken: true },
    ],
    returnType: `Promise<${reply ? schema("Output") : "string"}>`,
  };
}

function tableOf(contract: Contract, checks: string): object {
  const replyOf = ({ name, reply }: HttpCall | ToolCall): object | undefined =>
    reply && { check: new Source(`${checks}.${checkName(name)}`), schema: JSON.stringify(withoutProse(reply)) };
  if (contract.kind === "mcp") {
    const tools = contract.calls.map((call) => [
      call.name,
      { server: call.server, name: call.tool, reply: replyOf(call) },
    ]);
    return { servers: contract.servers, tools: Object.fromEntries(tools) };
  }
  const endpoints = contract.calls.map((call) => {
    const { method, path, parameters, body, media } = call;
    const params =
      parameters.length > 0 ? Object.fromEntries(parameters.map(({ name, in: place }) => [name, place])) : undefined;
    const spanning = parameters.filter((parameter) => parameter["x-multi-segment"]).map(({ name }) => name);
    const multiSegment = spanning.length > 0 ? spanning : undefined;
    return [call.name, { method, path, params, multiSegment, hasBody: body && true, media, reply: replyOf(call) }];
  });
  return { endpoints: Object.fromEntries(endpoints) };
}

async function emitWire(output: Output, spec: string): Promise<void> {
  const contract = loadContract(spec);
  const toolSchemas = (call: ToolCall): [string, Schema][] => [
    [`${pascalCase(call.name)}Input`, call.input],
    [`${pascalCase(call.name)}Output`, call.reply ?? { type: "string" }],
  ];
  const types =
    contract.kind === "http"
      ? typesOfDocument(contract.document)
      : typesOfSchemas(Object.fromEntries(contract.calls.flatMap(toolSchemas)));
  output.source(`wire/${stemOf(spec)}.ts`, await types);
  const replies = contract.calls.flatMap(({ name, reply }) => (reply ? [[checkName(name), reply]] : []));
  output.source(`wire/${stemOf(spec)}.checks.ts`, validatorModule(Object.fromEntries(replies)));
}

function buildProvider(
  file: SourceFile,
  { id, services, errors = {}, capabilities: offers }: Descriptor & { id: string },
): void {
  const named = Object.entries(services).map(([name, { spec }]) => ({
    name,
    spec,
    contract: loadContract(spec),
    api: `${pascalCase(name)}Service`,
  }));
  file.addImportDeclaration({
    isTypeOnly: true,
    namespaceImport: "Contract",
    moduleSpecifier: "../../src/core/contract.js",
  });
  importTypes(file, "../../src/core/tasks.js", ["Normalizer"]);
  if (named.length === 0) importTypes(file, "../../src/transport/web.js", ["Web"]);
  file.addImportDeclaration({ defaultImport: "handWritten", moduleSpecifier: sourceModule(`providers/${id}`) });

  for (const { name, spec, contract, api } of named) {
    const wire = pascalCase(name);
    file.addImportDeclaration({
      isTypeOnly: true,
      namespaceImport: wire,
      moduleSpecifier: `../wire/${stemOf(spec)}.js`,
    });
    file.addImportDeclaration({
      namespaceImport: `${camelCase(name)}Checks`,
      moduleSpecifier: `../wire/${stemOf(spec)}.checks.js`,
    });
    const methods =
      contract.kind === "http"
        ? contract.calls.map((call) => httpMethod(wire, call))
        : contract.calls.map((call) => toolMethod(wire, call));
    file.addInterface({
      name: api,
      isExported: true,
      extends: contract.kind === "mcp" ? ["Contract.McpClient"] : [],
      methods,
    });
  }

  const api =
    named.length > 1 ? `{ ${named.map(({ name, api }) => `${name}: ${api}`).join("; ")} }` : (named[0]?.api ?? "Web");
  const tasks = new Set(Object.keys(offers).flatMap((capability) => capabilities[capability]?.tasks ?? []));
  file.addTypeAlias({ name: "Api", isExported: true, type: api });
  file.addTypeAlias({
    name: "Adapter",
    isExported: true,
    type: `Pick<Normalizer<Api>, ${[...tasks].map((task) => `"${task}"`).join(" | ")}>`,
  });
  exportConstant(file, "normalizer", "Adapter", new Source("handWritten"));
  exportConstant(file, "errors", 'Contract.ProviderModule["errors"]', errors);
  const tables = named.map(({ name, contract }) => [name, tableOf(contract, `${camelCase(name)}Checks`)]);
  exportConstant(file, "contracts", 'Contract.ProviderModule["contracts"]', Object.fromEntries(tables));
}

export async function emitProviders(output: Output): Promise<void> {
  const specs = new Set(descriptors.flatMap(({ services }) => Object.values(services).map(({ spec }) => spec)));
  for (const spec of specs) await emitWire(output, spec);
  for (const descriptor of descriptors)
    output.module(`providers/${descriptor.id}.ts`, (file) => buildProvider(file, descriptor));
}
