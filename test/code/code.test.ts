// Scripts run on a thread that loads the bundle, so these tests start the built CLI.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { hits, inWorld } from "../support/world.js";

const evaluate = (world, script, ...flags) => world.spawn("code", "eval", ...flags, "--", script).done;
const zread = ({ json }) => {
  if (json.id === undefined) return { status: 202 };
  const result =
    json.method === "initialize"
      ? {}
      : { content: [{ type: "text", text: JSON.stringify(`file ${json.params.arguments.file_path}`) }] };
  return { headers: { "mcp-session-id": "s" }, body: { jsonrpc: "2.0", id: json.id, result } };
};

test(
  "a script is real TypeScript, saved however an editor saves it, and its logs come on request",
  inWorld(async (world) => {
    const script =
      "enum Size { S = 1, L }\r\nconst pick = <T,>(items: T[]): T => items[0]!;\r\nconsole.warn('n', { a: 1 });\r\nreturn new Set([pick([Size.L]), 'é'] as const) // end";
    const { data, stderr } = await world.spawn(
      "code",
      "run",
      world.file("s.ts", Buffer.from(`\uFEFF${script}`, "utf16le")),
      "--logs",
    ).done;
    assert.equal(data, { result: [2, "é"], logs: ['[WARN] n {\n  "a": 1\n}'] }, stderr);
    assert.is((await evaluate(world, "const unused = 1")).stdout, "null\n");
  }),
);

test(
  "calls in Promise.all are in flight together, eight at a time, and are in the ledger",
  inWorld(async (world) => {
    const held = [];
    let peak = 0;
    await world.provider(
      "tavily",
      ({ json }) =>
        new Promise((answer) => {
          peak = Math.max(
            peak,
            held.push(() => answer(hits(`https://${json.query}.example/`))),
          );
          if (held.length === 8) setTimeout(() => held.splice(0).map((release) => release()), 50);
        }),
    );
    const { data } = await evaluate(
      world,
      "return Promise.all([...Array(16).keys()].map(async (n) => (await scoutline.search({ query: 'q' + n }))[0].url))",
    );
    assert.equal([data.length, data[15], peak], [16, "https://q15.example/", 8]);
    assert.is((await world.ok("usage")).providers[0].totals.attempts, 16);
  }),
);

test(
  "scoutline_zai answers at once, before and after an await; call gives a promise",
  inWorld(async (world) => {
    await world.provider("zai", zread);
    const read = (path) => `({ repo_name: "a/b", file_path: "${path}" })`;
    const script = `const early = call("read_file", ${read("c")}); const a = scoutline_zai.zread_read_file${read("a")}; await null;
    return [a, scoutline_zai.zread_read_file${read("b")}, await early, __getToolInterface("scoutline_zai.zread.read_file").length > 0]`;
    assert.equal((await evaluate(world, script)).data, ["file a", "file b", "file c", true]);
  }),
);

test(
  "a throw, a syntax error, a failed call and a timeout are errors with the script's line",
  inWorld(async (world) => {
    await world.provider("tavily", ({ json }) => (json.query === "slow" ? () => {} : { status: 432, body: {} }));
    const failures = [
      ["let a: number;\nthrow new Error('no')", "SCRIPT_ERROR", /line 2: Error: no$/],
      ["\n\nthrow 'plain'", "SCRIPT_ERROR", /line 3: .*plain/],
      ["1;\nconst = 2", "SCRIPT_ERROR", /syntax error at line 2/],
      ["let a;\nlet a", "SCRIPT_ERROR", /line 2/],
      ["\nawait scoutline.search({ query: 'q' })", "QUOTA_ERROR", /line 2/],
      ["\nawait scoutline.search({ query: 'q', context: '/notes.md' })", "VALIDATION_ERROR", /line 2.*context/],
      [
        "\nscoutline_zai.reader_webReader({ url: 'https://a.example/' })",
        "CONFIGURATION_ERROR",
        /line 2.*Z_AI_API_KEY/,
      ],
      ["await null;\nfor (;;) try { while (true) Math.abs(1) } catch {}", "TIMEOUT_ERROR", /line 2/],
      ["\n\nawait scoutline.search({ query: 'slow' })", "TIMEOUT_ERROR", /line 3/],
      ["await new Promise(() => {})", "SCRIPT_ERROR", /nothing will settle/],
      ["const f = () => f() + 1;\nf()", "SCRIPT_ERROR", /stack overflow/],
    ];
    for (const [script, code, message] of failures) {
      const { stdout, error } = await evaluate(
        world,
        script,
        ...(code === "TIMEOUT_ERROR" ? ["--timeout", "1000"] : []),
      );
      assert.equal([stdout, error.code], ["", code], `${script}: ${error.error}`);
      assert.match(error.error, message);
    }
  }),
);

test(
  "a script may use nearly 128 MiB, and no more",
  inWorld(async (world) => {
    const holding = (mib) =>
      `const held = []; for (let n = 0; n < ${mib}; n++) held.push(new Uint8Array(2 ** 20)); return held.length`;
    assert.is((await evaluate(world, holding(120))).data, 120);
    assert.match((await evaluate(world, holding(140))).error.error, "128 MiB");
    assert.match(
      (await evaluate(world, "const held = []; for (;;) held.push({ n: held.length })")).error.error,
      "128 MiB",
    );
  }),
);

test(
  "a script sees no host, and no private address",
  inWorld(async (world) => {
    const site = await world.serve(() => ({ body: "<p>Private.</p>" }));
    const script = `const globals = call.constructor("return globalThis")();
    return [["process", "require", "fetch", "setTimeout", "std", "os"].filter((name) => name in globals),
      await import("node:fs").then(() => "loaded", () => "refused"), await scoutline.read({ url: "${site.url}" }).catch((error) => error.code)]`;
    assert.equal((await evaluate(world, script)).data, [[], "refused", "VALIDATION_ERROR"]);
    assert.is(site.requests.length, 0);
  }),
);

test(
  "interfaces and prompt need no key, and the prompt's example runs",
  inWorld(async (world) => {
    assert.match(await world.ok("code", "interfaces"), /declare const scoutline[\s\S]*zread_read_fileInput/);
    const page = { results: [{ url: "https://a.example/", raw_content: "A checkpoint copies the log." }] };
    await world.provider("tavily", ({ path }) => (path === "/search" ? hits("https://a.example/") : { body: page }));
    const { data } = await evaluate(world, (await world.ok("code", "prompt")).split("Example:")[1]);
    assert.equal(data, [{ url: "https://a.example/", text: "A checkpoint copies the log." }]);
  }),
);

test(
  "the marks that find a line change no script's meaning",
  inWorld(async (world) => {
    const script = `let out = "while (throw 1; for (;;)"; const o = { while: (n) => n, throw: [1] };
    for (let f = () => { 1; 2; }, n = 0; n < 2; n++) for (const c of "ab") { out += c; out += n; }
    for (let n = 0; ; ) if (++n > 2) break; let n = 0; do n++; while (n < 3);
    try { throw"x" } catch (e) { out += e } return [out, o.while(n), o.throw[0], /while (a)/.source]`;
    assert.equal((await evaluate(world, script)).data, ["while (throw 1; for (;;)a0b0a1b1x", 3, 1, "while (a)"]);
  }),
);

test.run();
