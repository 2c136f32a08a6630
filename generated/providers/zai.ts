// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import handWritten from "../../src/providers/zai/index.js";
import type * as Mcp from "../wire/zai.mcp.js";
import * as mcpChecks from "../wire/zai.mcp.checks.js";
import type * as Coding from "../wire/zai.openapi.js";
import * as codingChecks from "../wire/zai.openapi.checks.js";
import type * as Standard from "../wire/zai.openapi.js";
import * as standardChecks from "../wire/zai.openapi.checks.js";
import type * as Monitor from "../wire/zai-monitor.openapi.js";
import * as monitorChecks from "../wire/zai-monitor.openapi.checks.js";

export interface McpService extends Contract.McpClient {
  /** Search the web */
  webSearchPrime(args: Mcp.components["schemas"]["WebSearchPrimeInput"], options?: Contract.RequestOptions): Promise<Mcp.components["schemas"]["WebSearchPrimeOutput"]>;
  /** Read a web page */
  webReader(args: Mcp.components["schemas"]["WebReaderInput"], options?: Contract.RequestOptions): Promise<Mcp.components["schemas"]["WebReaderOutput"]>;
  /** Search the pages that ZRead has written about a repository */
  searchDoc(args: Mcp.components["schemas"]["SearchDocInput"], options?: Contract.RequestOptions): Promise<string>;
  /** Read one file of a repository */
  readFile(args: Mcp.components["schemas"]["ReadFileInput"], options?: Contract.RequestOptions): Promise<string>;
  /** List a directory of a repository */
  getRepoStructure(args: Mcp.components["schemas"]["GetRepoStructureInput"], options?: Contract.RequestOptions): Promise<string>;
}

export interface CodingService {
  webSearch(args: NonNullable<Coding.operations["webSearch"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Coding.operations["webSearch"]["responses"][200]["content"]["application/json"]>;
  reader(args: NonNullable<Coding.operations["reader"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Coding.operations["reader"]["responses"][200]["content"]["application/json"]>;
  chat(args: NonNullable<Coding.operations["chat"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Coding.operations["chat"]["responses"][200]["content"]["application/json"]>;
}

export interface StandardService {
  webSearch(args: NonNullable<Standard.operations["webSearch"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Standard.operations["webSearch"]["responses"][200]["content"]["application/json"]>;
  reader(args: NonNullable<Standard.operations["reader"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Standard.operations["reader"]["responses"][200]["content"]["application/json"]>;
  chat(args: NonNullable<Standard.operations["chat"]["requestBody"]>["content"]["application/json"], options?: Contract.RequestOptions): Promise<Standard.operations["chat"]["responses"][200]["content"]["application/json"]>;
}

export interface MonitorService {
  limits(args?: Record<string, never>, options?: Contract.RequestOptions): Promise<Monitor.operations["limits"]["responses"][200]["content"]["application/json"]>;
}

export type Api = { mcp: McpService; coding: CodingService; standard: StandardService; monitor: MonitorService };
export type Adapter = Pick<Normalizer<Api>, "search" | "vision" | "quota" | "check" | "repoSearch" | "repoRead" | "repoList" | "read">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {
  code: ["error.code", "code"],
  message: ["msg"],
  success: { path: "success", is: true },
  toolError: "^MCP error -(\\d{3})\\b:? ?(.*)",
  waitText: { pattern: "(\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d)", zone: "+08:00" },
  rules: [
    { code: ["401", "1000", "1001", "1002", "1003", "1004"], fault: "auth" },
    { code: ["1005"], fault: "auth", says: "wants two-factor authentication for this account" },
    { code: ["1220"], fault: "auth", says: "does not let this key use this API" },
    {
      code: ["1315"],
      fault: "auth",
      says: "does not take this kind of key here",
      help: "Plan keys and standard keys are not interchangeable; check the key's type in Z.AI's console.",
    },
    {
      code: ["1113"],
      fault: "quota",
      says: "found no plan or balance that pays for this",
      help: "Top up the account's balance, or use a Coding Plan key.",
    },
    {
      code: ["1304", "1308", "1310", "1316", "1317", "1318", "1319", "1320", "1321"],
      fault: "quota",
      says: "has used up the plan's allowance for now",
    },
    { code: ["1309", "1314"], fault: "quota", says: "says that the plan has expired", help: "Renew the plan." },
    {
      code: ["1313"],
      fault: "quota",
      says: "has restricted the account under its fair-use policy",
      help: "See the account's page in Z.AI's console.",
    },
    { code: ["1302", "1303", "1305", "1312"], fault: "rate" },
    {
      code: ["1311"],
      fault: "request",
      says: "does not include this model in the plan",
      help: "Unset Z_AI_VISION_MODEL to use the default model.",
    },
    {
      code: ["1211", "1212"],
      fault: "request",
      says: "has no such model, or none that takes this input",
      help: "Check Z_AI_VISION_MODEL.",
    },
    { code: ["1261"], fault: "request", says: "found the prompt too long" },
    { code: ["1301"], fault: "request", says: "blocked the request or its answer with its content filter" },
    {
      text: "repo not found",
      fault: "target",
      says: "does not know this repository",
      help: "ZRead has only public repositories, and not all of them; try --provider github.",
    },
    { code: ["1210", "1213", "1214", "1215"], fault: "request", says: "refused one of the parameters" },
    { code: ["500"], text: "coding plan", fault: "request", says: "has no Coding Plan for this key" },
    { code: ["1200", "1230", "1234"], fault: "server" },
  ],
};

export const contracts: Contract.ProviderModule["contracts"] = {
  mcp: {
    servers: {
      search: { path: "/web_search_prime/mcp", handshake: "required", quoted: true },
      reader: { path: "/web_reader/mcp", handshake: "required", quoted: true },
      zread: { path: "/zread/mcp", handshake: "required", quoted: true },
    },
    tools: {
      webSearchPrime: {
        server: "search",
        name: "web_search_prime",
        reply: {
          check: mcpChecks.checkWebSearchPrime,
          schema: "{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"link\"],\"properties\":{\"link\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"content\":{\"type\":[\"string\",\"null\"]},\"media\":{\"type\":[\"string\",\"null\"]},\"publish_date\":{\"type\":[\"string\",\"null\"]}}}}",
        },
      },
      webReader: {
        server: "reader",
        name: "webReader",
        reply: {
          check: mcpChecks.checkWebReader,
          schema: "{\"type\":\"object\",\"properties\":{\"content\":{\"type\":[\"string\",\"null\"]},\"url\":{\"type\":[\"string\",\"null\"]},\"title\":{\"type\":[\"string\",\"null\"]},\"links\":{},\"images\":{},\"metadata\":{},\"external\":{}}}",
        },
      },
      searchDoc: { server: "zread", name: "search_doc" },
      readFile: { server: "zread", name: "read_file" },
      getRepoStructure: { server: "zread", name: "get_repo_structure" },
    },
  },
  coding: {
    endpoints: {
      webSearch: {
        method: "post",
        path: "/web_search",
        hasBody: true,
        reply: {
          check: codingChecks.checkWebSearch,
          schema: "{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\"},\"search_result\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"link\"],\"properties\":{\"link\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"content\":{\"type\":[\"string\",\"null\"]},\"media\":{\"type\":[\"string\",\"null\"]},\"publish_date\":{\"type\":[\"string\",\"null\"]}}}}}}",
        },
      },
      reader: {
        method: "post",
        path: "/reader",
        hasBody: true,
        reply: {
          check: codingChecks.checkReader,
          schema: "{\"type\":\"object\",\"required\":[\"reader_result\"],\"properties\":{\"reader_result\":{\"type\":\"object\",\"properties\":{\"content\":{\"type\":[\"string\",\"null\"]},\"url\":{\"type\":[\"string\",\"null\"]},\"title\":{\"type\":[\"string\",\"null\"]},\"links\":{},\"images\":{},\"metadata\":{},\"external\":{}}}}}",
        },
      },
      chat: {
        method: "post",
        path: "/chat/completions",
        hasBody: true,
        reply: {
          check: codingChecks.checkChat,
          schema: "{\"type\":\"object\",\"required\":[\"choices\"],\"properties\":{\"choices\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"message\"],\"properties\":{\"message\":{\"type\":\"object\",\"properties\":{\"content\":{\"type\":[\"string\",\"null\"]}}},\"finish_reason\":{\"type\":[\"string\",\"null\"]}}}}}}",
        },
      },
    },
  },
  standard: {
    endpoints: {
      webSearch: {
        method: "post",
        path: "/web_search",
        hasBody: true,
        reply: {
          check: standardChecks.checkWebSearch,
          schema: "{\"type\":\"object\",\"properties\":{\"id\":{\"type\":\"string\"},\"search_result\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"link\"],\"properties\":{\"link\":{\"type\":\"string\"},\"title\":{\"type\":[\"string\",\"null\"]},\"content\":{\"type\":[\"string\",\"null\"]},\"media\":{\"type\":[\"string\",\"null\"]},\"publish_date\":{\"type\":[\"string\",\"null\"]}}}}}}",
        },
      },
      reader: {
        method: "post",
        path: "/reader",
        hasBody: true,
        reply: {
          check: standardChecks.checkReader,
          schema: "{\"type\":\"object\",\"required\":[\"reader_result\"],\"properties\":{\"reader_result\":{\"type\":\"object\",\"properties\":{\"content\":{\"type\":[\"string\",\"null\"]},\"url\":{\"type\":[\"string\",\"null\"]},\"title\":{\"type\":[\"string\",\"null\"]},\"links\":{},\"images\":{},\"metadata\":{},\"external\":{}}}}}",
        },
      },
      chat: {
        method: "post",
        path: "/chat/completions",
        hasBody: true,
        reply: {
          check: standardChecks.checkChat,
          schema: "{\"type\":\"object\",\"required\":[\"choices\"],\"properties\":{\"choices\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"message\"],\"properties\":{\"message\":{\"type\":\"object\",\"properties\":{\"content\":{\"type\":[\"string\",\"null\"]}}},\"finish_reason\":{\"type\":[\"string\",\"null\"]}}}}}}",
        },
      },
    },
  },
  monitor: {
    endpoints: {
      limits: {
        method: "get",
        path: "/api/monitor/usage/quota/limit",
        reply: {
          check: monitorChecks.checkLimits,
          schema: "{\"type\":\"object\",\"required\":[\"data\"],\"properties\":{\"data\":{\"type\":\"object\",\"required\":[\"limits\"],\"properties\":{\"level\":{\"type\":[\"string\",\"null\"]},\"limits\":{\"type\":\"array\",\"items\":{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"type\":{\"type\":\"string\"},\"unit\":{\"type\":[\"number\",\"null\"]},\"number\":{\"type\":[\"number\",\"null\"]},\"usage\":{\"type\":[\"number\",\"null\"]},\"currentValue\":{\"type\":[\"number\",\"null\"]},\"remaining\":{\"type\":[\"number\",\"null\"]},\"percentage\":{\"type\":[\"number\",\"null\"]},\"nextResetTime\":{\"type\":[\"number\",\"null\"]}}}}}}}}",
        },
      },
    },
  },
};
