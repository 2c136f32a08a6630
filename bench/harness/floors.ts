// The cheapest Node scripts that do the same work.
import type { Job, Stage } from "./stage.js";

export interface Floor extends Job {
  name: string;
}

export const emptyScript = (stage: Stage): Floor => ({
  name: "empty script",
  argv: [stage.file("floor.cjs", "")],
  env: {},
  prints: "",
});

function sending(stage: Stage, name: string, url: string, bodyCode: string): Floor {
  const secure = url.startsWith("https:");
  const options = JSON.stringify({ method: bodyCode ? "POST" : "GET", agent: false });
  const script = `require("node:${secure ? "https" : "http"}").request(${JSON.stringify(url)}, ${options}, (reply) => {
    if (reply.statusCode >= 300) process.exitCode = 1;
    reply.pipe(process.stdout);
  }).end(${bodyCode});`;
  return { name, argv: [stage.file("floor.cjs", script)], env: secure ? stage.trust : {}, prints: "" };
}

export const bareRequest = (stage: Stage, url: string, body?: object): Floor =>
  sending(stage, "one request", url, body ? JSON.stringify(JSON.stringify(body)) : "");

export const bareSearch = (stage: Stage): Floor => bareRequest(stage, `${stage.standIns.api}/tavily/search`, {});

export const visionUrl = (stage: Stage): string => `${stage.standIns.api}/zai/chat/completions`;

export const bareUpload = (stage: Stage, path: string): Floor =>
  sending(
    stage,
    "upload",
    visionUrl(stage),
    `JSON.stringify({ image: require("node:fs").readFileSync(${JSON.stringify(path)}, "base64") })`,
  );
