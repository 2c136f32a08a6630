import { ScoutlineError } from "./errors.js";

/** The reply, or undefined if the provider refused with this status. */
export async function tolerate<T>(status: number, reply: Promise<T>): Promise<T | undefined> {
  try {
    return await reply;
  } catch (error) {
    if (error instanceof ScoutlineError && error.statusCode === status) return undefined;
    throw error;
  }
}
