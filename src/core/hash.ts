// Every cached call hashes a few short strings, and loading node:crypto takes several times longer than doing that here.
import { sha256 as digest } from "@noble/hashes/sha2.js";

export const sha256 = (data: string | Uint8Array): string =>
  Buffer.from(digest(typeof data === "string" ? Buffer.from(data) : data)).toString("hex");
