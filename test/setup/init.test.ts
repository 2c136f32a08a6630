import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { tavilyUsage } from "../support/replies.js";
import { BIN, inWorld, OFFLINE } from "../support/world.js";

const [DOWN, ENTER, CTRL_C] = ["\x1b[B", "\r", "\x03"];
const CONFIG = ".scoutline/config.json";
const GOOD = "a-good-key-123";
const TICK_TAVILY = ["Which providers", `${DOWN}${DOWN} ${ENTER}`];
const LAST_TWO = [
  ["try the next one", ENTER],
  ["on this machine first", ENTER],
];
const stored = (world) => JSON.parse(readFileSync(`${world.home}/${CONFIG}`, "utf8"));
const tavily = (world) =>
  world.provider(
    "tavily",
    ({ headers }) => (headers.authorization === `Bearer ${GOOD}` ? tavilyUsage(50) : { status: 401, body: {} }),
    { key: false },
  );

/** Runs `init` in a pseudo-terminal, typing each answer once its question is on the screen. */
async function converse(world, steps) {
  const command = `stty cols 120 rows 40; exec "${process.execPath}" --require "${OFFLINE}" "${BIN}" init`;
  const args =
    process.platform === "darwin" ? ["-q", "/dev/null", "sh", "-c", command] : ["-qefc", command, "/dev/null"];
  const child = spawn("script", args, { env: { ...world.env, PATH: process.env.PATH }, timeout: 20_000 });
  const waiting = [...steps];
  let [screen, read] = ["", 0];
  child.stdout.setEncoding("utf8").on("data", (text) => {
    screen += stripVTControlCharacters(text);
    if (!waiting[0] || !new RegExp(waiting[0][0], "s").test(screen.slice(read))) return;
    read = screen.length;
    child.stdin.write(waiting.shift()[1]);
  });
  const [status] = await once(child, "close");
  assert.equal(waiting, [], screen.slice(-1500));
  return { status, screen };
}

test(
  "without a terminal it points to the variables",
  inWorld(async (world) => {
    world.env.EXA_API_KEY = "exa-secret";
    const { status, stdout, stderr } = await world.cli("init");
    assert.equal([status, stdout], [1, ""]);
    assert.match(stderr, /needs a terminal[\s\S]*Set already: EXA_API_KEY\./);
  }),
);

test(
  "a fresh set-up asks again for a bad key, hides it, and keeps other settings",
  inWorld(async (world) => {
    await tavily(world);
    world.file(CONFIG, JSON.stringify({ version: 1, fanout: true, theme: "dark", routing: { reader: ["exa"] } }));
    const keys = [
      ["Do you have", "y"],
      ["Tavily key", `a-bad-key-456${ENTER}`],
      ["rejected the key.*Tavily key", `${GOOD}${ENTER}`],
    ];
    const { status, screen } = await converse(world, [
      TICK_TAVILY,
      ...keys,
      LAST_TWO[0],
      ["on this machine first", "y"],
    ]);
    assert.is(status, 0);
    assert.not.match(screen, /a-(good|bad)-key/);
    const { providers, ...rest } = stored(world);
    assert.equal(rest, {
      version: 1,
      fanout: true,
      theme: "dark",
      routing: { reader: ["local", "exa"] },
      fallbackEnabled: true,
    });
    assert.equal([providers.tavily.apiKey, providers.tavily.verification.status], [GOOD, "verified"]);
    assert.is(statSync(`${world.home}/${CONFIG}`).mode & 0o777, 0o600);
  }),
);

test(
  "Ctrl-C at the last question writes nothing",
  inWorld(async (world) => {
    await tavily(world);
    world.env.TAVILY_API_KEY = GOOD;
    const { status } = await converse(world, [
      TICK_TAVILY,
      ["Store the key from", "y"],
      LAST_TWO[0],
      ["on this machine first", CTRL_C],
    ]);
    assert.is(status, 1);
    assert.not(existsSync(`${world.home}/.scoutline`));
  }),
);

test(
  "a key that cannot be checked may be stored unverified",
  inWorld(async (world) => {
    (await tavily(world)).close();
    await converse(world, [
      TICK_TAVILY,
      ["Do you have", "y"],
      ["Tavily key", `${GOOD}${ENTER}`],
      ["anyway", ENTER],
      ...LAST_TWO,
    ]);
    assert.is(stored(world).providers.tavily.verification.reason, "network-deferred");
  }),
);

test(
  "the menu saves each change at once, and Ctrl-C in an action returns to it",
  inWorld(async (world) => {
    world.file(
      CONFIG,
      JSON.stringify({ version: 1, providers: { tavily: { apiKey: GOOD }, exa: { apiKey: "exa-secret" } } }),
    );
    const choose = (index) => ["Edit routing", DOWN.repeat(index) + ENTER];
    const { status } = await converse(world, [
      ...[choose(0), ["Which provider?", CTRL_C]],
      ...[choose(1), ["Which provider?", DOWN + ENTER], ["Remove Exa", "y"]],
      ...[choose(4), ["Route", `search: linkup, tavily${ENTER}`], ["✔ Route", ENTER]],
      choose(7),
    ]);
    assert.is(status, 0);
    assert.equal(stored(world), {
      version: 1,
      providers: { tavily: { apiKey: GOOD } },
      routing: { search: ["linkup", "tavily"] },
    });
  }),
);

test(
  "a corrupt file is replaced only on request, and its backup is whole",
  inWorld(async (world) => {
    const path = world.file(CONFIG, '{"version": 1, "providers": {');
    assert.is((await converse(world, [["Keep a backup", ENTER]])).status, 1);
    assert.equal(readdirSync(`${world.home}/.scoutline`), ["config.json"]);
    await converse(world, [["Keep a backup", "y"], ["Which providers", ENTER], ["Go on with none", "y"], ...LAST_TWO]);
    const backup = readdirSync(`${world.home}/.scoutline`).find((name) =>
      /^config\.json\.corrupt-\d+\.bak$/.test(name),
    );
    assert.is(readFileSync(path.replace("config.json", backup), "utf8"), '{"version": 1, "providers": {');
    assert.equal(stored(world).routing, { reader: ["local"] });
  }),
);

test.run();
