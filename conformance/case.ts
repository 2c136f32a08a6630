// The vocabulary of `conformance/fixtures/ID.ts`.
import type { CapabilityId } from "../generated/ids.js";
import type { CommandName } from "../generated/types.js";
import type { ErrorCode, Fault } from "../src/core/errors.js";

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  /** A string is sent as it is, anything else as JSON. */
  body?: unknown;
}

/** One request that the provider should get, and its answer. A repeated request gets the last answer again. */
export interface Exchange extends Reply {
  /**
   * The method that the normalizer calls: "search", or "mcp.webReader" for a provider with several services.
   * For `local`, the request itself, "GET /guide", whose arguments are its headers and query.
   */
  call: string;
  /** Arguments that the request must carry, wherever the contract puts them. `undefined` means "not sent". */
  sends?: Record<string, unknown>;
  /** For an MCP tool, in place of `body`: its text, or a value that becomes its text. The stand-in does the wrapping. */
  tool?: unknown;
  /** For an MCP tool: the text of a result with `isError`. */
  toolError?: string;
}

export interface Case {
  name: string;
  capability: CapabilityId;
  /** Run pinned to the provider, with no fallback. `doctor` fails unless the provider's own row is `ok`. */
  command: CommandName;
  input: Record<string, unknown>;
  /** Run with no key. */
  free?: boolean;
  env?: Record<string, string>;
  /** Files to create first, by name. An input field that holds such a name gets the file's path. */
  files?: Record<string, string | Uint8Array>;
  exchanges: Exchange[];
  /** What the value must hold. Objects may have more fields; lists must match in length; a RegExp matches text. */
  gives?: unknown;
  fails?: { code: ErrorCode; fault?: Fault; statusCode?: number; message?: RegExp; waitMs?: number };
}

/** The time at which every case starts, so that dates on the wire can be written down. */
export const NOW = Date.parse("2027-01-15T12:00:00Z");

/** Makes one case for each refusal of the same request. */
export const refusals = (
  request: Pick<Case, "capability" | "command" | "input" | "free" | "env" | "files"> & { call: string },
  table: [name: string, reply: Omit<Exchange, "call">, fails: NonNullable<Case["fails"]>][],
): Case[] =>
  table.map(([name, reply, fails]) => ({ ...request, name, exchanges: [{ call: request.call, ...reply }], fails }));
