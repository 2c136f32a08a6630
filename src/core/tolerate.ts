import { type Fault, hasFault } from "./errors.js";

/** The reply, or undefined if the call failed with this fault. */
export async function tolerate<T>(fault: Fault, reply: Promise<T>): Promise<T | undefined> {
  try {
    return await reply;
  } catch (error) {
    if (hasFault(error, fault)) return undefined;
    throw error;
  }
}
