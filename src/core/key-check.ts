import { hasFault } from "./errors.js";

/** Passes when a call that cannot succeed gets as far as this status, which the provider gives only to a good key. */
export async function refusedWith(status: number, call: Promise<unknown>): Promise<void> {
  try {
    await call;
  } catch (error) {
    if (!hasFault(error, "request") || error.statusCode !== status) throw error;
  }
}
