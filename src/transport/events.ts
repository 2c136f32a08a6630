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
  let tail = "";
  const decoder = new TextDecoder();
  const parser = createParser({ onEvent: (event) => (satisfied ||= Boolean(onEvent(event))) });
  return {
    stream({ status, headers }) {
      streaming = status < 300 && /event-stream/i.test(headers["content-type"] ?? "");
      if (!streaming) return undefined;
      return (chunk) => {
        const text = decoder.decode(chunk, { stream: true });
        tail = (tail + text).slice(-100);
        parser.feed(text);
        return satisfied;
      };
    },
    finish() {
      if (streaming) parser.feed("\n\n");
      // The parser drops an event that has no data, and that is how some streams mark their end.
      const event = /(?:^|\n)event: ?(\S+)\s*$/.exec(tail)?.[1];
      if (event) onEvent({ event, data: "" });
      return streaming;
    },
  };
}
