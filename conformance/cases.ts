// Shorthands for the cases that every provider's fixtures have.
import type { ErrorCode } from "../src/core/errors.js";
import type { Case, Exchange, Reply } from "./case.js";

/** An event stream. An object is the data of an unnamed event; a string is a frame as it is sent. */
export const events = (frames: (object | string)[]): Reply => ({
  headers: { "content-type": "text/event-stream" },
  body: frames.map((frame) => (typeof frame === "string" ? frame : `data: ${JSON.stringify(frame)}`)).join("\n\n"),
});

/** `quota` gives this row. */
export const quota = (name: string, exchange: Exchange, row: object): Case => ({
  name,
  capability: "quota",
  command: "quota",
  input: {},
  exchanges: [exchange],
  gives: { providers: [{ status: "ok", ...row }] },
});

/** `doctor` passes the key, or reports `code` for it. */
export const keyCheck = (name: string, exchange: Exchange, code?: ErrorCode): Case => ({
  name,
  capability: "diagnostics",
  command: "doctor",
  input: {},
  exchanges: [exchange],
  ...(code ? { fails: { code } } : { gives: {} }),
});
