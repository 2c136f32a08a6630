// Tavily, Z.AI, GitHub and one web site, on loopback, answering whatever is asked.
import { hits } from "../support/world.js";

export const GUIDE =
  "# Guide\n\nThis guide explains the client and how it behaves when a server is slow or away.\n\n## Install\n\nInstall the package, then import it.\n\n```sh\nnpm install client\n```\n\n## Retries\n\nThe retry limit is three, with a pause after each failed attempt. See [the docs](https://example.com/docs).\n";

const TAVILY = {
  "/search": () => hits("https://example.com/guide", "https://example.com/docs").body,
  "/extract": ({ urls }) => ({ results: [{ url: urls[0], title: "Guide", raw_content: GUIDE }] }),
  "/crawl": ({ url }) => ({ results: [{ url, raw_content: GUIDE }] }),
  "/map": ({ url }) => ({ results: [url, `${url}/install`] }),
  "/research": () => ({ request_id: "job-1", status: "pending" }),
  "/research/job-1": () => ({
    request_id: "job-1",
    status: "completed",
    content: "# Findings\n\nThey differ [1].",
    sources: [{ title: "Guide", url: "https://example.com/guide" }],
  }),
  "/usage": () => ({ key: { usage: 10, limit: 1000 } }),
};

export const tavily = ({ path, json }) => TAVILY[path] && { body: TAVILY[path](json) };

const ZAI_TOOLS = {
  web_search_prime: {
    web_search_prime: JSON.stringify([{ title: "Guide", link: "https://example.com/guide", content: "A guide." }]),
  },
  web_reader: { webReader: JSON.stringify({ url: "https://example.com/guide", title: "Guide", content: GUIDE }) },
  zread: {
    search_doc: "<excerpt>\nConnections are pooled.\n</excerpt>",
    read_file: "<file_content>\n# Requests\n</file_content>",
    get_repo_structure: "<structure>\n└── README.md\n</structure>",
  },
};

export function zai({ path, json }, sight = "A harbour at dusk.") {
  if (path.endsWith("/completions"))
    return { body: { choices: [{ finish_reason: "stop", message: { content: sight } }] } };
  const tools = ZAI_TOOLS[path.split("/").at(-2)];
  if (!tools) return { body: { code: 200, success: true, data: { limits: [{ type: "TIME_LIMIT", percentage: 10 }] } } };
  if (json.id === undefined) return { status: 202 };
  const result = {
    initialize: { protocolVersion: "2024-11-05" },
    "tools/list": { tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: "object" } })) },
    "tools/call": { content: [{ type: "text", text: JSON.stringify(tools[json.params?.name]) }] },
  }[json.method];
  return { headers: { "mcp-session-id": "one" }, body: { jsonrpc: "2.0", id: json.id, result } };
}

function github({ path }) {
  if (path.includes("/git/trees/"))
    return {
      body: {
        truncated: false,
        tree: ["README.md", "src"].map((path) => ({ path, sha: "1", type: path === "src" ? "tree" : "blob" })),
      },
    };
  if (path.includes("/contents/")) return { body: { type: "file", encoding: "base64", content: btoa("# Requests\n") } };
  return { body: { resources: { core: { limit: 60, used: 0, remaining: 60, reset: 2e9 } } } };
}

export async function standIns(world) {
  await world.provider("tavily", tavily);
  await world.provider("zai", (request) => zai(request));
  await world.provider("github", github, { key: false });
  const site = await world.serve(({ path }) =>
    /\.(txt|xml)$/.test(path) ? undefined : { headers: { "content-type": "text/markdown" }, body: GUIDE },
  );
  // In this process, every public address leads to that site.
  world.instance.fetch = (url, init) =>
    fetch(url.startsWith("http://127.") ? url : site.url + new URL(url).pathname, init);
}
