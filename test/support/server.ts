import { once } from "node:events";
import http from "node:http";
import { tryJson } from "../../src/core/json.js";

/**
 * A loopback server. `answer(request, n)` returns `{status?, headers?, body?}` (a string body is HTML, an object is JSON),
 * or a function that drives the raw response, or nothing for a 404.
 */
export async function startServer(answer) {
  const requests = [];
  const server = http.createServer(async (incoming, response) => {
    const text = Buffer.concat(await incoming.toArray().catch(() => [])).toString();
    const { method, headers } = incoming;
    const url = new URL(incoming.url, `http://${headers.host}`);
    const request = { method, headers, url, path: url.pathname, text, json: tryJson(text) };
    const reply = (await answer(request, requests.push(request) - 1)) ?? { status: 404 };
    if (typeof reply === "function") return reply(response);
    const { status = 200, body = "" } = reply;
    const raw = typeof body === "string" || Buffer.isBuffer(body);
    response.writeHead(status, {
      "content-type": raw ? "text/html; charset=utf-8" : "application/json",
      ...reply.headers,
    });
    response.end(raw ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    server,
    requests,
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
