import { execFile } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { DECLARATIONS } from "../../generated/declarations.js";
import { createScoutline, ScoutlineError } from "../../src/index.js";
import { hits, inWorld, keyOf, OFFLINE } from "../support/world.js";

/** Other tests' processes are writing compiled code there meanwhile. */
const isPacked = (path) => !path.endsWith("compiled");
const inRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const rejection = (promise) =>
  promise.then(
    () => assert.unreachable("it resolved"),
    (error) => error,
  );
const found = () => hits("https://a.example/");

function install(world) {
  for (const path of ["package.json", "dist"])
    cpSync(inRoot(path), join(world.home, "node_modules/scoutline", path), { recursive: true, filter: isPacked });
}

const node = (world, ...args) =>
  promisify(execFile)(process.execPath, ["--require", OFFLINE, ...args], {
    cwd: world.home,
    env: world.env,
    timeout: 120_000,
  }).catch(({ stdout, message }) => assert.unreachable(stdout + message));

const CONSUMER = `import { createScoutline, ScoutlineError, type SearchResult } from "scoutline";
const scoutline = createScoutline({ env: { HOME: "home" }, fetch });
declare function expectTexts(...texts: string[]): void;
export async function use(url: string, repository: string, signal: AbortSignal, maybe: boolean) {
  const results: SearchResult[] = await scoutline.search({ query: "q" }, signal);
  expectTexts(
    results[0].url,
    (await scoutline.search({ query: "q", context: "notes.md" })).context.sha256,
    (await scoutline.read({ url }, { signal, provider: "local", noFallback: true })).content,
    (await scoutline.read({ url, extract: "code" })).items[0].code,
    (await scoutline.read({ url, outline: true })).items[0].slug,
    (await scoutline.read({ url, outline: maybe })).finalUrl,
    (await scoutline.gather({ query: "q" })).passages[0].text,
    (await scoutline.crawl({ url })).pages[0].content,
    (await scoutline.map({ url })).urls[0],
    (await scoutline.research({ query: "q" })).report,
    (await scoutline.research({ query: "q", detach: true })).job.id,
    (await scoutline.research({ query: "q", dryRun: true })).provider,
    (await scoutline.jobs({ subcommand: "list" })).jobs[0].id,
    (await scoutline.repo({ subcommand: "tree", repository })).snapshots[0].path,
    await scoutline.vision({ subcommand: "diff", expected: "a.png", actual: "b.png" }),
    new ScoutlineError("API_ERROR", "").code,
  );
  // @ts-expect-error
  expectTexts((await scoutline.search({ query: "q", fields: ["title"] }))[0].url);
  // @ts-expect-error
  expectTexts((await scoutline.repo({ subcommand: "tree", repository })).content);
  // @ts-expect-error
  await scoutline.search({ query: "q", cuont: 3 });
  // @ts-expect-error
  await scoutline.search({ query: "q", recency: "today" });
}`;

test(
  "consumers outside the checkout compile, the manual's example and a script's declarations among them",
  inWorld(async (world) => {
    install(world);
    const manual = /```ts\n(.*?)```/s.exec(readFileSync(inRoot("docs/library.md"), "utf8"))[1];
    const script = `${DECLARATIONS}\nexport const address: string = (await scoutline.search({ query: "q" }))[0].url;`;
    const files = Object.entries({ "a.mts": CONSUMER, "b.cts": CONSUMER, "manual.mts": manual, "script.mts": script });
    const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "--skipDefaultLibCheck"];
    await node(
      world,
      inRoot("node_modules/typescript/bin/tsc"),
      ...flags,
      ...files.map(([name, text]) => world.file(name, text)),
    );
  }),
);

test(
  "import and require work, print nothing, and let the process end with its call in the ledger",
  inWorld(async (world) => {
    install(world);
    const { server } = await world.provider("tavily", found);
    server.keepAliveTimeout = 600_000;
    const use = "createScoutline().search({ query: process.argv[1], count: 1 }).then(([{ url }]) => console.log(url));";
    const programs = {
      "a.mjs": `import { createScoutline } from "scoutline"; ${use}`,
      "b.cjs": `const { createScoutline } = require("scoutline"); ${use}`,
    };
    for (const [name, text] of Object.entries(programs))
      assert.equal({ ...(await node(world, world.file(name, text))) }, { stdout: "https://a.example/\n", stderr: "" });
    assert.match(readFileSync(join(world.home, ".scoutline/usage.json"), "utf8"), '"attempts": 2');
  }),
);

test(
  "instances share no keys, with each other, the process or the machine's config file",
  inWorld(async (world) => {
    const { url, requests } = await world.provider("tavily", found);
    install(world);
    world.file(
      ".scoutline/config.json",
      JSON.stringify({ version: 1, providers: { tavily: { apiKey: "the-machine's-key" } } }),
    );
    const program = `const { createScoutline } = require("scoutline");
    const env = { SCOUTLINE_TAVILY_BASE_URL: "${url}", SCOUTLINE_KEYLESS: "false" };
    const instances = ["first-key", "second-key", undefined].map((key) => createScoutline({ env: { ...env, TAVILY_API_KEY: key } }));
    Promise.all(instances.map((one) => one.search({ query: "q" }).then(() => "ok", ({ code }) => code))).then((all) => console.log(all.join()));`;
    assert.is((await node(world, world.file("use.cjs", program))).stdout, "ok,ok,CONFIGURATION_ERROR\n");
    assert.equal(requests.map(({ headers }) => headers.authorization).sort(), [
      "Bearer first-key",
      "Bearer second-key",
    ]);
  }),
);

test(
  "a given fetch carries the requests, and options reach the engine",
  inWorld(async (world) => {
    const [hosts, notices] = [[], []];
    const fetch = async (url) => {
      hosts.push(new URL(url).host);
      return url.includes("exa") ? Response.json({}, { status: 401 }) : Response.json(found().body);
    };
    const env = { ...world.env, TAVILY_API_KEY: keyOf("tavily"), EXA_API_KEY: keyOf("exa") };
    const { search } = createScoutline({ env, fetch });
    const error = await rejection(search({ query: "q" }, { provider: "exa", noFallback: true }));
    assert.instance(error, ScoutlineError);
    assert.equal([error.code, error.statusCode, hosts], ["AUTH_ERROR", 401, ["api.exa.ai"]]);
    await search({ query: "q" }, { provider: "exa", hedge: undefined, onNotice: (line) => notices.push(line) });
    assert.match(notices.at(-1), "answered by tavily");
  }),
);

test(
  "bad input and bad options reject by name",
  inWorld(async (world) => {
    const { search, vision } = createScoutline({ env: world.env });
    for (const [call, message] of [
      [() => search("tides"), "must be an object"],
      [() => search({ query: "q", count: 1.5 }), "count must be a whole number"],
      [() => search({ query: "q" }, { noFalback: true }), '"noFalback"'],
      [() => search({ query: "q" }, "exa"), "options must be"],
      [() => vision({ subcommand: "batch", files: "*" }), "subcommand must be"],
    ]) {
      const error = await rejection(call());
      assert.is(error.code, "VALIDATION_ERROR", error.message);
      assert.match(error.message, message);
    }
  }),
);

test(
  "a signal cancels, bare or among the options",
  inWorld(async (world) => {
    const controller = new AbortController();
    const { requests } = await world.provider("tavily", () => () => controller.abort());
    const { search } = createScoutline({ env: world.env });
    assert.is((await rejection(search({ query: "a" }, controller.signal))).code, "CANCELLED");
    assert.is((await rejection(search({ query: "b" }, { signal: controller.signal }))).code, "CANCELLED");
    assert.is(requests.length, 1);
  }),
);

test.run();
