import { setTimeout } from "node:timers/promises";

export const REPORT =
  "Lead text [1].\n\n# Tides\n\nTwice a day.\n\n```sh\n# not a heading\n```\n\n## Sources\n\n1. Almanac";

/** A Tavily that takes research jobs. Set `onCreate` or `onPoll` to answer in its place; `running` holds jobs back. */
export async function tavilyResearch(world, report = REPORT) {
  const vendor = { creates: [], polls: 0, running: false, onCreate: undefined, onPoll: undefined };
  await world.provider("tavily", async ({ method, path, json }) => {
    if (method === "POST") {
      const id = `job-${vendor.creates.push(json)}`;
      return (await vendor.onCreate?.()) ?? { status: 201, body: { request_id: id, status: "pending" } };
    }
    if (!path.startsWith("/research/")) return undefined;
    const sources = [{ title: "Almanac", url: "https://example.com/almanac" }];
    const body = vendor.running ? { status: "pending" } : { status: "completed", content: report, sources };
    vendor.polls++;
    return (await vendor.onPoll?.()) ?? { body };
  });
  return vendor;
}

/** An Exa that can list and cancel its runs. */
export async function exaResearch(world) {
  const vendor = { runs: [], status: "completed", dropsReply: false };
  const shown = (run) => ({ ...run, status: run.status ?? vendor.status, output: { text: "From Exa." } });
  await world.provider("exa", ({ method, path, json }) => {
    const [, id, cancels] = /^\/agent\/runs(?:\/([^/]+))?(\/cancel)?$/.exec(path) ?? [];
    const run = vendor.runs.find((one) => one.id === id);
    if (cancels) run.status = "cancelled";
    if (run) return { body: shown(run) };
    if (method === "GET") return { body: { data: vendor.runs.map(shown), hasMore: false, nextCursor: null } };
    const made = { id: `run-${vendor.runs.length + 1}`, createdAt: new Date().toISOString(), request: json };
    vendor.runs.push(made);
    return vendor.dropsReply ? (response) => response.destroy() : { body: { ...shown(made), status: "queued" } };
  });
  return vendor;
}

export async function until(condition) {
  while (!condition()) await setTimeout(10);
}
