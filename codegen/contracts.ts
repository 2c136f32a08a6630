// Reads a provider's OpenAPI or MCP contract into one list of calls. The conformance suite checks requests against it too.
import { readFileSync } from "node:fs";
import type { HttpEndpoint, McpServer } from "../src/core/contract.js";
import { camelCase } from "./names.js";
import { inlineRefs, type Schema } from "./schema.js";

export interface Parameter {
  name: string;
  in: "path" | "query" | "header";
  required?: boolean;
  "x-multi-segment"?: boolean;
  schema: Schema;
}

type Content = Record<string, { schema?: Schema }>;

interface OpenApiOperation {
  operationId: string;
  summary?: string;
  parameters?: Parameter[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface HttpCall extends Pick<HttpEndpoint, "method" | "path" | "media"> {
  name: string;
  summary?: string;
  parameters: Parameter[];
  body?: Schema;
  reply?: Schema;
  /** Where the contract describes a successful reply. */
  successes: { status: string; mediaType?: string }[];
}

export interface ToolCall {
  name: string;
  tool: string;
  server: string;
  summary?: string;
  input: Schema;
  /** Present when the tool's text is JSON. */
  reply?: Schema;
}

export type Contract =
  | { kind: "http"; document: object; calls: HttpCall[] }
  | { kind: "mcp"; servers: Record<string, McpServer>; calls: ToolCall[] };

interface McpDocument {
  servers: Record<
    string,
    McpServer & { tools: { name: string; description?: string; inputSchema: Schema; outputSchema?: Schema }[] }
  >;
}

const MEDIA: Record<string, HttpEndpoint["media"]> = {
  "text/plain": "text",
  "application/octet-stream": "bytes",
  "text/event-stream": "events",
};

function httpCall(path: string, method: string, operation: OpenApiOperation): HttpCall {
  const { operationId: name, summary, parameters = [], requestBody, responses } = operation;
  const body = requestBody?.content["application/json"]?.schema;
  if (body && body.additionalProperties !== false)
    throw new Error(`${name}: a request body must set additionalProperties to false`);
  const successes = Object.entries(responses)
    .filter(([status]) => status.startsWith("2"))
    .map(([status, { content = {} }]) => ({
      status,
      mediaType: Object.keys(content)[0],
      schema: Object.values(content)[0]?.schema ?? { type: "null" },
    }));
  const schemas = [...new Map(successes.map(({ schema }) => [JSON.stringify(schema), schema])).values()];
  const media = MEDIA[successes[0]?.mediaType ?? ""];
  const reply =
    media === "text" || media === "bytes" ? undefined : schemas.length > 1 ? { anyOf: schemas } : schemas[0];
  return { name, summary, method: method as HttpCall["method"], path, parameters, body, media, reply, successes };
}

function mcpContract({ servers }: McpDocument): Contract {
  const entries = Object.entries(servers);
  const calls = entries.flatMap(([server, { tools }]) =>
    tools.map(({ name, description, inputSchema, outputSchema }) => ({
      name: camelCase(name),
      tool: name,
      server,
      summary: description,
      input: inputSchema,
      reply: outputSchema,
    })),
  );
  return {
    kind: "mcp",
    servers: Object.fromEntries(
      entries.map(([name, { path, handshake, quoted }]) => [name, { path, handshake, quoted }]),
    ),
    calls,
  };
}

export function loadContract(file: string): Contract {
  const document = JSON.parse(readFileSync(new URL(`../specs/${file}`, import.meta.url), "utf8"));
  if (file.endsWith(".mcp.json")) return mcpContract(inlineRefs(document));
  const paths: Record<string, Record<string, OpenApiOperation>> = inlineRefs(document.paths, document);
  const calls = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => httpCall(path, method, operation)),
  );
  return { kind: "http", document, calls };
}
