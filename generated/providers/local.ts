// Generated from specs/ by `npm run generate`. Do not edit.
import type * as Contract from "../../src/core/contract.js";
import type { Normalizer } from "../../src/core/tasks.js";
import type { Web } from "../../src/transport/web.js";
import handWritten from "../../src/providers/local.js";

export type Api = Web;
export type Adapter = Pick<Normalizer<Api>, "read" | "crawl" | "map">;

export const normalizer: Adapter = handWritten;

export const errors: Contract.ProviderModule["errors"] = {};

export const contracts: Contract.ProviderModule["contracts"] = {};
