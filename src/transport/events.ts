import { createParser, type EventSourceMessage } from "eventsource-parser";
import type { HttpRequest } from "./http.js";

export interface EventReader {
  stream: NonNullable<HttpRequest["stream"]>;
  /** Delivers a last event that had no closing blank line. False if the reply was no event stream. */
  finish(): boolean;
}

/** Reads a successful `text/event-stream` reply. `onEvent` returns true once it needs no more. */
export function eventReader(onEvent: (event: EventSourceMessage) => boolean | undefined): EventReader {
  let streaming = false;
  let satisfied = false;
  const decoder = new TextDecoder();
  const parser = createParser({ onEvent: (event) => (satisfied ||= Boolean(onEvent(event))) });
  return {
    stream({ status, headers }) {
      streaming = status < 300 && /event-stream/i.test(headers["content-type"] ?? "");
      if (!streaming) return undefined;
      return (chunk) => {
        parser.feed(decoder.decode(chunk, { stream: true }));
        return satisfied;
      };
    },
    finish() {
      if (streaming) parser.feed("\n\n");
      return streaming;
    },
  };
}
