// The vendors' own CLIs, on the same fresh search as scoutline.
import { existsSync } from "node:fs";
import { command, compare, type Row } from "../harness/compare.js";
import { bareRequest } from "../harness/floors.js";
import { inRepository, type Stage, type Variables } from "../harness/stage.js";

interface Peer {
  name: string;
  bin: string;
  provider: string;
  /** The search endpoint's path. */
  path: string;
  args: string[];
  env: (base: string) => Variables;
  prints: string;
}

// Neither looks for updates when stderr is a pipe; the variables say so again. Without a region, mmx would probe for one.
const PEERS: Peer[] = [
  {
    name: "firecrawl-cli",
    bin: "dist/index.js",
    provider: "firecrawl",
    path: "/v2/search",
    args: ["search", "tides {n}", "--json"],
    env: (base) => ({
      FIRECRAWL_API_URL: base,
      FIRECRAWL_API_KEY: "fc-bench",
      FIRECRAWL_NO_UPDATE_CHECK: "1",
      FIRECRAWL_NO_TELEMETRY: "1",
    }),
    prints: "example.com",
  },
  {
    name: "mmx-cli",
    bin: "dist/mmx.mjs",
    provider: "minimax",
    path: "/v1/coding_plan/search",
    args: ["search", "query", "--q", "tides {n}", "--output", "json", "--api-key", "bench"],
    env: (base) => ({ MINIMAX_BASE_URL: base, MINIMAX_REGION: "global", CI: "1" }),
    prints: "example.com",
  },
];

const binOf = ({ name, bin }: Peer): string => inRepository(`bench/peers/node_modules/${name}/${bin}`);

export async function peers(stage: Stage): Promise<string> {
  if (!PEERS.map(binOf).every(existsSync))
    return "Skipped: run `npm install` in bench/peers to measure firecrawl-cli and mmx-cli.";
  const rows = PEERS.flatMap((peer): Row[] => {
    const { name, provider, prints } = peer;
    const base = `${stage.standIns.api}/${provider}`;
    const floor = bareRequest(stage, base + peer.path, {});
    const ours = command(
      `scoutline on ${provider}`,
      ["search", "tides {n}", `--provider=${provider}`],
      stage.env(provider),
      prints,
      floor,
    );
    return [
      ours,
      { ...ours, name, argv: [binOf(peer), ...peer.args], env: { ...stage.home(), ...stage.trust, ...peer.env(base) } },
    ];
  });
  return compare(stage, rows);
}
