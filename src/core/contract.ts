// The shapes of the tables that the generator writes.
import type { CapabilityId, ProviderId } from "../../generated/ids.js";
import type { Descriptor, ErrorTable } from "./descriptor.js";
import type { Normalizer } from "./tasks.js";

export type JsonSchema = { readonly [keyword: string]: unknown };

export interface ReplyContract {
  check(value: unknown): boolean;
  /** As JSON text: it is parsed only after a failed check. */
  schema: string;
}

export interface HttpEndpoint {
  method: "get" | "post" | "delete";
  path: string;
  /** Where each named argument goes. The other arguments make up the JSON body. */
  params?: Record<string, "path" | "query" | "header">;
  /** Path arguments whose slashes stay slashes. */
  multiSegment?: string[];
  hasBody?: boolean;
  /** `json` unless stated. */
  media?: "text" | "bytes" | "events";
  /** For JSON, and for the data of each event. */
  reply?: ReplyContract;
}

export interface McpServer {
  path: string;
  /** `required`: shake hands first. `optional`: only if a bare call is refused. */
  handshake: "required" | "optional";
  /** The server wraps a tool's text in a JSON string. */
  quoted?: boolean;
}

export interface McpTool {
  server: string;
  name: string;
  /** Present when the tool's text is JSON. */
  reply?: ReplyContract;
}

export type ServiceContract =
  { endpoints: Record<string, HttpEndpoint> } | { servers: Record<string, McpServer>; tools: Record<string, McpTool> };

export interface ProviderModule {
  normalizer: Partial<Normalizer<never>>;
  errors: ErrorTable;
  contracts: Record<string, ServiceContract>;
}

export interface Provider extends Omit<Descriptor, "order" | "errors" | "rate"> {
  id: ProviderId;
  /** Capabilities that are implemented but not yet attested, and so not offered. */
  pending?: CapabilityId[];
  load(): Promise<ProviderModule>;
}

export interface RequestOptions {
  /** The provider may take this long by itself, so wait somewhat longer than that. */
  allowSeconds?: number;
  onHeaders?(headers: Record<string, string | undefined>): void;
}

export interface StreamOptions<Data> extends RequestOptions {
  onEvent(event: { name?: string; data: Data }): void;
  /** Hears of every named event, whatever its data. */
  onName?(name: string): void;
}

/** What every MCP service can do besides its typed tools. */
export interface McpClient {
  listTools(
    server: string,
  ): Promise<{ name: string; description?: string; inputSchema?: JsonSchema; outputSchema?: JsonSchema }[]>;
  /** The tool's text, parsed if it is JSON. */
  callTool(server: string, name: string, args: object): Promise<unknown>;
}

export interface Flag {
  field: string;
  /** `list` splits at commas; `repeated` joins the values of a repeated flag with commas. */
  kind: "boolean" | "string" | "number" | "list" | "repeated";
}

export interface CommandEntry {
  /** The names of a group's subcommands. */
  subcommands?: string[];
  /** Offered to agents: through batch, MCP, Code Mode and the library. */
  forAgents?: boolean;
  load(): Promise<{ default: Record<string, OperationEntry> }>;
}

export interface OperationEntry {
  /** In sade's notation: `<needed>`, `[optional]`, and `<words...>` for the rest of the line. */
  operands: string[];
  flags: Record<string, Flag>;
  defaults: Record<string, unknown>;
  capability?: CapabilityId;
  /** Ctrl-C aborts the context's signal, in place of ending the process. */
  handlesInterrupt?: boolean;
  /** A subcommand that its group does not offer to agents. */
  cliOnly?: boolean;
  check(input: unknown): boolean;
  // Method syntax lets each entry take its own input type.
  run(input: unknown, ctx: unknown): Promise<unknown>;
}
