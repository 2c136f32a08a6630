const partly = (end) => () => (response) =>
  response.writeHead(200, { "content-type": "application/json", "content-length": 99 }).write("{", () => end(response));

/** Each fault's reply, the code that it must end in, and what the message must name. */
export const CONNECTION_FAULTS = {
  "a refused connection": [undefined, "NETWORK_ERROR", /refused/],
  "a hang": [() => () => {}, "TIMEOUT_ERROR", /did not (finish answering|answer in time)/],
  "a stalled body": [partly(() => {}), "TIMEOUT_ERROR", /did not (finish answering|answer in time)/],
  "a truncated body": [partly((response) => response.destroy()), "NETWORK_ERROR", /closed early/],
  429: [() => ({ status: 429, body: {} }), "API_ERROR", /429/],
  503: [() => ({ status: 503, body: "<h1>Unavailable</h1>" }), "API_ERROR", /503/],
  "a redirect loop": [
    ({ url }) => ({ status: 307, headers: { location: url.href } }),
    "API_ERROR",
    /more than 10 times/,
  ],
};

/** Deadlines are real timers, of up to many minutes. */
export async function withShortDeadlines(work, shortMs) {
  const real = globalThis.setTimeout;
  globalThis.setTimeout = (callback, ms, ...args) => real(callback, ms > 5000 ? shortMs : ms, ...args);
  return work().finally(() => {
    globalThis.setTimeout = real;
  });
}
