// What the stand-ins answer. The last number in an address is the size of its answer.
import type { Case, Exchange, Reply } from "../../conformance/case.js";
import { mcpReply, type RawReply, rawReply } from "../../conformance/stand-in.js";
import zai from "../../specs/zai.mcp.json";
import { getOrCreate } from "../../src/core/context.js";
import { html, markdown, pdf, prose, times } from "./inputs.js";

export interface Asked {
  path: string;
  /** The fields that any answer depends on. */
  body: { id?: number; method?: string; url?: string; urls?: string[]; limit?: number };
  /** The origin of the stand-in web site. */
  site: string;
}

const sizeIn = (address = ""): number => Number(/(\d+)\D*$/.exec(address.split("?")[0] ?? "")?.[1]);

const made = new Map<string, RawReply>();
/** Each answer is built once, so that the stand-in's own work is not timed. */
const once = (key: string, make: () => Reply): RawReply => getOrCreate(made, key, () => rawReply(make()));

/** The last answer of a provider's first conformance case that succeeds. */
async function fixture(provider: string, capability: Case["capability"]): Promise<Exchange> {
  const cases: Case[] = (await import(`../../conformance/fixtures/${provider}.ts`)).default;
  const found = cases.find((each) => each.capability === capability && !each.fails && !each.free)?.exchanges.at(-1);
  if (!found) throw new Error(`${provider} has no ${capability} fixture`);
  return found;
}

const hits = (site: string): { title: string; url: string; content: string }[] =>
  times(10, (n) => ({ title: `Station ${n}`, url: `${site}/page/${50 + n}`, content: prose(n, 4) }));

function tavily({ path, body, site }: Asked): RawReply | undefined {
  const pages = (): string[] => times(body.limit ?? 0, (n) => `${body.url}/${n}`);
  const [url] = body.urls ?? [];
  if (path === "/search") return once(path, () => ({ body: { results: hits(site) } }));
  if (url) {
    const text = once(`markdown ${sizeIn(url)}`, () => ({ body: JSON.stringify(markdown(sizeIn(url))) })).body;
    const reply = `{"results":[{"url":${JSON.stringify(url)},"title":"Tides","raw_content":${text}}]}`;
    return rawReply({ headers: { "content-type": "application/json" }, body: reply });
  }
  if (path === "/map") return once(`map ${body.limit}`, () => ({ body: { results: pages() } }));
  if (path === "/crawl") {
    return once(`crawl ${body.limit}`, () => {
      const text = markdown(10);
      return { body: { results: pages().map((page) => ({ url: page, raw_content: text })) } };
    });
  }
  if (path === "/research")
    return rawReply({ status: 201, body: { request_id: crypto.randomUUID(), status: "pending" } });
  if (!path.startsWith("/research/")) return undefined;
  return once("report", () => ({ body: { status: "completed", content: markdown(30), sources: hits(site) } }));
}

function zaiMcp({ path, body: { id, method }, site }: Asked): RawReply {
  if (method === "initialize") return mcpReply(id, { protocolVersion: "2024-11-05" }, { "mcp-session-id": "bench" });
  if (id === undefined) return rawReply({ status: 202 });
  const tools = Object.values(zai.servers).find((server) => path.endsWith(server.path))?.tools;
  if (method === "tools/list") return mcpReply(id, { tools });
  const rows = hits(site).map(({ url, ...hit }) => ({ ...hit, link: url }));
  return mcpReply(id, { content: [{ type: "text", text: JSON.stringify(JSON.stringify(rows)) }] });
}

function github({ path }: Asked): RawReply | undefined {
  const size = sizeIn(path.split("/")[3]);
  if (path.includes("/git/trees/")) {
    const folder = (n: number): object[] => [
      { path: `part-${n}`, type: "tree", sha: "0" },
      ...times(19, (file) => ({ path: `part-${n}/station-${file}.ts`, type: "blob", sha: "0" })),
    ];
    return once(path, () => ({ body: { truncated: false, tree: times(size / 20, folder).flat() } }));
  }
  if (!path.includes("/contents/")) return undefined;
  return once(`file ${size}`, () => ({
    body: { type: "file", encoding: "base64", content: Buffer.from(markdown(size)).toString("base64") },
  }));
}

export async function providerReply(provider: string, asked: Asked): Promise<RawReply | undefined> {
  const { path } = asked;
  if (provider === "github") return github(asked);
  if (provider === "zai" && path.endsWith("/mcp")) return zaiMcp(asked);
  if (path.endsWith("/chat/completions")) return rawReply(await fixture(provider, "vision.interpret-image"));
  if (/\/(usage|quota\/limit)$/.test(path)) return rawReply(await fixture(provider, "quota"));
  if (provider === "tavily") return tavily(asked);
  return /(search|\/)$/.test(path) ? rawReply(await fixture(provider, "search")) : undefined;
}

export function siteReply(path: string): RawReply | undefined {
  const typed = (type: string, body: string): Reply => ({ headers: { "content-type": type }, body });
  if (path.startsWith("/pdf/")) return once(path, () => typed("application/pdf", pdf(sizeIn(path))));
  if (!/^\/(page|site)\//.test(path)) return undefined;
  return once(path, () => typed("text/html; charset=utf-8", html(path.startsWith("/page/") ? sizeIn(path) : 10)));
}
