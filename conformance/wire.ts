// Reads an HTTP request as one call of a provider's contract, and checks it against that contract.
import { Errors } from "typebox/schema";
import { type Contract, type HttpCall, loadContract, type Parameter } from "../codegen/contracts.js";
import type { Schema } from "../codegen/schema.js";
import type { Env } from "../src/core/context.js";
import type { McpServer, Provider } from "../src/core/contract.js";
import { tryJson } from "../src/core/json.js";
import { baseUrlsOf } from "../src/engine/base-url.js";
import { isLocal } from "../src/engine/setup.js";

export interface WireRequest {
  method: string;
  url: URL;
  headers: Record<string, string | undefined>;
  text: string;
}

export interface WireCall {
  /** As an `Exchange` names it. For MCP's own messages, their method: "initialize". */
  name: string;
  args: Record<string, unknown>;
  /** How the request departs from the contract. */
  problems: string[];
  mcp?: { id: unknown; server: McpServer; isTool: boolean };
}

const problemsIn = (schema: Schema, value: unknown, what: string): string[] =>
  Errors(schema as object, value)[1].map(
    ({ instancePath, message, params }) => `${what}${instancePath} ${message} ${JSON.stringify(params)}`,
  );

const typed = (text: string, { schema }: Parameter): unknown =>
  ["integer", "number", "boolean"].includes(String(schema.type)) ? (tryJson(text) ?? text) : text;

function readHttpCall(call: HttpCall, path: string, request: WireRequest): WireCall | undefined {
  const spans = (name: string): boolean =>
    call.parameters.some((each) => each.name === name && each["x-multi-segment"]);
  const group = (_: string, name: string): string => `(?<${name}>${spans(name) ? ".*" : "[^/]+"})`;
  const pattern = new RegExp(`^${call.path.replace(/\{(\w+)\}/g, group)}$`);
  const match = call.method === request.method.toLowerCase() && pattern.exec(path || "/");
  if (!match) return undefined;
  const body = tryJson(request.text);
  const args: Record<string, unknown> = { ...(body as object) };
  const problems = call.body ? problemsIn(call.body, body, "body") : request.text ? ["it has a body"] : [];
  for (const parameter of call.parameters) {
    const { name, required, schema } = parameter;
    const inPath = match.groups?.[name];
    const text = {
      path: inPath && decodeURIComponent(inPath),
      query: request.url.searchParams.get(name),
      header: request.headers[name.toLowerCase()],
    }[parameter.in];
    if (typeof text === "string") {
      args[name] = typed(text, parameter);
      problems.push(...problemsIn(schema, args[name], name));
    } else if (required) problems.push(`${name} is missing`);
  }
  const declared = call.parameters.map(({ name }) => name);
  problems.push(
    ...[...request.url.searchParams.keys()]
      .filter((name) => !declared.includes(name))
      .map((name) => `${name} is not in the contract`),
  );
  return { name: call.name, args, problems };
}

function readMcpCall(
  contract: Extract<Contract, { kind: "mcp" }>,
  path: string,
  request: WireRequest,
): WireCall | undefined {
  const [serverName, server] = Object.entries(contract.servers).find(([, candidate]) => candidate.path === path) ?? [];
  if (!server) return undefined;
  const { id, method, params } = tryJson(request.text) as {
    id?: number;
    method: string;
    params?: { name: string; arguments: Record<string, unknown> };
  };
  const needsSession = server.handshake === "required" && method !== "initialize";
  const problems = needsSession && !request.headers["mcp-session-id"] ? ["it has no session"] : [];
  if (method !== "tools/call") return { name: method, args: {}, problems, mcp: { id, server, isTool: false } };
  const call = contract.calls.find(({ tool, server: owner }) => owner === serverName && tool === params?.name);
  const args = params?.arguments ?? {};
  return (
    call && {
      name: call.name,
      args,
      problems: [...problems, ...problemsIn(call.input, args, "arguments")],
      mcp: { id, server, isTool: true },
    }
  );
}

/** A provider with no contract asks the sites themselves. */
const readPageRequest = ({ method, url, headers }: WireRequest): WireCall => ({
  name: `${method} ${url.pathname}`,
  args: { ...headers, ...Object.fromEntries(url.searchParams) },
  problems: [],
});

/** Every call of the provider's contracts that this request could be, the best fit first. */
export function readRequest(provider: Provider, env: Env, request: WireRequest): WireCall[] {
  if (isLocal(provider)) return [readPageRequest(request)];
  const bases = baseUrlsOf(env, provider);
  const services = Object.entries(provider.services);
  const address = request.url.origin + request.url.pathname;
  const calls = services.flatMap(([service, { spec }]) => {
    const base = bases[service] ?? "";
    if (!address.startsWith(base)) return [];
    const [contract, path] = [loadContract(spec), address.slice(base.length)];
    const found =
      contract.kind === "mcp"
        ? [readMcpCall(contract, path, request)]
        : contract.calls.map((call) => readHttpCall(call, path, request));
    return found.flatMap((call) =>
      call
        ? { ...call, name: services.length > 1 && call.mcp?.isTool !== false ? `${service}.${call.name}` : call.name }
        : [],
    );
  });
  return calls.sort((a, b) => a.problems.length - b.problems.length);
}

/** How the request's credentials depart from the descriptor. */
export function credentialProblems(
  { auth }: Provider,
  key: string | undefined,
  { headers, url, text }: WireRequest,
): string[] {
  if (!auth) return [];
  const wanted = key
    ? { [auth.header.toLowerCase()]: [auth.scheme, key].filter(Boolean).join(" ") }
    : { [auth.header.toLowerCase()]: undefined, ...auth.freeHeaders };
  const wrong = Object.entries(wanted).filter(([name, value]) => headers[name] !== value);
  return [
    ...wrong.map(([name]) => `the ${name} header is wrong`),
    ...(key && (url.href + text).includes(key) ? ["the key is outside its header"] : []),
  ];
}
