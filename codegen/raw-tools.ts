// Z.AI's tools as the specs describe them, so that they can be named and typed with no key and no request.
import { providers } from "../specs/capabilities.js";
import { visionTools } from "../specs/vision-tools.js";
import { scriptName, type Tool } from "../src/operations/tools/tool.js";
import { loadContract, type ToolCall } from "./contracts.js";
import { operations } from "./model.js";
import { exportConstant, importTypes, type Output } from "./output.js";
import { type Schema, typesOfSchemas } from "./schema.js";

const TEXT = { type: "string" };

function remoteTools(): Tool[] {
  const spec = providers.find(({ id }) => id === "zai")?.services.mcp?.spec ?? "";
  return (loadContract(spec).calls as ToolCall[]).map(({ server, tool, summary = "", input, reply }) => ({
    server,
    name: tool,
    description: summary,
    inputs: input,
    outputs: reply ?? TEXT,
  }));
}

function visionTool([name, vision]: [string, NonNullable<Tool["vision"]>]): Tool {
  const operation = operations.find((candidate) => candidate.name === `vision ${vision.subcommand}`);
  const fields = Object.entries(vision.fields);
  const properties = fields.map(([argument, field]) => {
    const schema = operation?.input.properties?.[field];
    if (!schema) throw new Error(`${name}: vision ${vision.subcommand} has no field "${field}"`);
    return [argument, { type: schema.type, enum: schema.enum, description: schema.description }];
  });
  const required = fields
    .filter(([, field]) => operation?.input.required?.includes(field))
    .map(([argument]) => argument);
  const inputs = { type: "object", additionalProperties: false, required, properties: Object.fromEntries(properties) };
  return { server: "vision", name, description: operation?.summary ?? "", inputs, outputs: TEXT, vision };
}

/** The type that openapi-typescript gives one schema, without the document around it. */
async function typeOf(schema: Schema): Promise<string> {
  const type = /^ {8}Only: (.*?);\n {4}\};/ms.exec(await typesOfSchemas({ Only: schema }))?.[1];
  if (!type) throw new Error(`openapi-typescript gave no type for ${JSON.stringify(schema)}`);
  return type
    .replace(/^ +\/\*\*\n +\* @description (.*)\n(?: +\* .*\n)*? +\*\//gm, "            /** $1 */")
    .replaceAll("@description ", "")
    .replace(/^ {8}( *)/gm, (_, indent: string) => " ".repeat(indent.length / 2));
}

export async function emitRawTools(output: Output): Promise<void> {
  const tools = [...remoteTools(), ...Object.entries(visionTools).map(visionTool)];
  const types = await Promise.all(
    tools.map(async (tool) => [
      scriptName(tool),
      { input: await typeOf(tool.inputs), output: await typeOf(tool.outputs) },
    ]),
  );
  output.module("raw-tools.ts", (file) => {
    importTypes(file, "../src/operations/tools/tool.js", ["Tool", "ToolTypes"]);
    exportConstant(file, "RAW_TOOLS", "readonly Tool[]", tools);
    exportConstant(file, "RAW_TOOL_TYPES", "Record<string, ToolTypes>", Object.fromEntries(types));
  });
}
