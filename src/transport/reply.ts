import type { ReplyContract } from "../core/contract.js";
import { valueAt } from "../core/json.js";
import { type Connection, malformed } from "./connection.js";

/** Whether a successful reply's body says that it is not one. */
export function reportsFailure({ errors: { success } }: Connection, body: unknown): boolean {
  const value = success && valueAt(body, success.path);
  return value !== undefined && value !== success?.is;
}

/** The value as its contract describes it, less any odd rows. */
export async function conform(link: Connection, contract: ReplyContract | undefined, value: unknown): Promise<unknown> {
  if (!contract || contract.check(value)) return value;
  const { Mismatch, salvage } = await import("./salvage.js");
  try {
    return salvage(JSON.parse(contract.schema), value);
  } catch (error) {
    throw error instanceof Mismatch ? malformed(link, error.message) : error;
  }
}
