// Two loopback servers: every provider over TLS, each under /ID, and a web site over plain HTTP.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type RawReply, rawReply } from "../../conformance/stand-in.js";
import { tryJson } from "../../src/core/json.js";
import { type Asked, providerReply, siteReply } from "./replies.js";

/** No answer depends on a longer body, and parsing an upload would be timed. */
const LONGEST_PARSED = 10_000;

export class StandIns {
  api = "";
  site = "";
  requests = 0;
  /** A simulated round trip: a request waits for one, and a new connection for one more, or two with TLS. */
  delayMs = 0;
  /** How long each provider takes to answer. */
  thinkingMs: Record<string, number> = {};
  readonly certificate: string;
  private readonly key: string;

  constructor(folder: string) {
    this.certificate = join(folder, "certificate.pem");
    this.key = join(folder, "key.pem");
  }

  async start(): Promise<void> {
    const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=bench -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", [...request.split(" "), "-keyout", this.key, "-out", this.certificate], { stdio: "pipe" });
    const api = https.createServer(
      { key: readFileSync(this.key), cert: readFileSync(this.certificate) },
      this.listener(async (address, body) => {
        const [, provider = "", ...rest] = address.split("/");
        if (this.thinkingMs[provider]) await sleep(this.thinkingMs[provider]);
        return providerReply(provider, { path: `/${rest.join("/")}`, body, site: this.site });
      }),
    );
    this.api = `https://${await this.listen(api, 2)}`;
    this.site = `http://${await this.listen(http.createServer(this.listener(async (path) => siteReply(path))), 1)}`;
  }

  private listener(answer: (path: string, body: Asked["body"]) => Promise<RawReply | undefined>): http.RequestListener {
    return async (request, response) => {
      this.requests++;
      const sent = await buffer(request);
      const json = sent.length > LONGEST_PARSED ? undefined : tryJson(sent.toString());
      if (this.delayMs) await sleep(this.delayMs);
      const reply = await answer(request.url?.split("?")[0] ?? "", json ?? {});
      const { status, headers, body } = reply ?? rawReply({ status: 404 });
      response.writeHead(status, headers).end(body);
    };
  }

  private async listen(server: net.Server, roundTrips: number): Promise<string> {
    const front = net.createServer({ pauseOnConnect: true, noDelay: true }, async (socket) => {
      if (this.delayMs) await sleep(this.delayMs * roundTrips);
      server.emit("connection", socket);
      socket.resume();
    });
    await once(front.listen(0, "127.0.0.1").unref(), "listening");
    return `127.0.0.1:${(front.address() as net.AddressInfo).port}`;
  }
}
