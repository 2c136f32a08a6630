import { getEventListeners } from "node:events";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { onAbort } from "../../src/core/context.js";

test("many calls wait on one signal through one listener, and each can stop waiting", () => {
  const controller = new AbortController();
  const heard = [];
  const stops = Array.from({ length: 20 }, (_, n) =>
    onAbort(controller.signal, ({ code }) => heard.push(`${n} ${code}`)),
  );
  assert.is(getEventListeners(controller.signal, "abort").length, 1);
  for (const stop of stops.slice(2)) stop();
  controller.abort();
  assert.equal(heard, ["0 CANCELLED", "1 CANCELLED"]);
});

test.run();
