import { test } from "uvu";
import * as assert from "uvu/assert";
import { toolAnswer, toolFailure, zaiServers } from "../support/mcp-server.js";
import { inWorld } from "../support/world.js";

const FILES = {
  "Readme.rst": "Tides\n=====\n",
  "go.mod": "module tides\n",
  "docs/README.md": "deeper",
  "src/Cargo.toml": "[package]\n",
  "src/moon/a b#1.ts": "export {};\n",
};
const DIRECTORIES = ["docs", "src", "src/moon"];

function github(world, { key = false } = {}) {
  const answer = ({ path }) => {
    if (path === "/search/code") return { body: { items: [] } };
    if (path.includes("/git/trees/")) {
      const rows = (paths, type) => paths.map((name) => ({ path: name, type, sha: "0" }));
      return { body: { tree: [...rows(DIRECTORIES, "tree"), ...rows(Object.keys(FILES), "blob")] } };
    }
    const text = FILES[decodeURIComponent(path.split("/contents/")[1])];
    return text && { body: { type: "file", encoding: "base64", content: btoa(text) } };
  };
  return world.provider("github", answer, { key });
}

const structure = (...lines) => toolAnswer(`<structure>\n${lines.join("\n")}\n</structure>`);
const excerpts = (...texts) => toolAnswer(texts.map((text) => `<excerpt>\n${text}\n</excerpt>\n`).join("\n"));
const statuses = ({ coverage }) => coverage.probes.map(({ label, status, reason }) => `${label} ${reason ?? status}`);

test(
  "one GitHub request serves every path and depth",
  inWorld(async (world) => {
    const { requests } = await github(world);
    const deep = await world.ok("repo", "tree", "ada/tides", "--path", "src/moon");
    assert.equal(deep.snapshots[0].entries, [{ name: "a b#1.ts", path: "src/moon/a b#1.ts", kind: "file" }]);
    const all = await world.ok("repo", "tree", "ada/tides", "--depth", "99");
    assert.equal(
      all.snapshots.map(({ path }) => path),
      ["", ...DIRECTORIES],
    );
    assert.is((await world.fails("API_ERROR", "repo", "tree", "ada/tides", "--path", "src/sun")).statusCode, 404);
    await world.fails("VALIDATION_ERROR", "repo", "tree", "ada/tides", "--path", "go.mod");
    await world.ok("repo", "brief", "ada/tides", "--focus", "structure");
    assert.is(requests.length, 1);
  }),
);

test(
  "ZRead is asked only for the directories that it has not shown whole",
  inWorld(async (world) => {
    const zai = await zaiServers(world, {
      get_repo_structure: ({ dir_path }) =>
        dir_path ? structure("└── orbit.ts") : structure("└── src/", "    └── moon/"),
    });
    const { snapshots } = await world.ok("repo", "tree", "ada/tides", "--depth", "3");
    assert.equal(
      snapshots.map(({ entries }) => entries[0].path),
      ["src", "src/moon", "src/moon/orbit.ts"],
    );
    assert.equal(
      zai.calls().map(({ dir_path }) => dir_path),
      [undefined, "src/moon"],
    );
  }),
);

test(
  "a ref goes to GitHub, and has its own cache entry",
  inWorld(async (world) => {
    const [zai, { requests }] = [await zaiServers(world, {}), await github(world)];
    const file = await world.ok("repo", "read", "https://github.com/ada/tides/blob/v1/src/moon/a%20b%231.ts");
    assert.equal([file.ref, file.path, file.content], ["v1", "src/moon/a b#1.ts", "export {};\n"]);
    await world.ok("repo", "read", "ada/tides", "./src/moon/a b#1.ts", "--ref", "fix/a&b");
    assert.is(requests[1].path, "/repos/ada/tides/contents/src/moon/a%20b%231.ts");
    assert.equal(
      requests.map(({ url }) => url.searchParams.get("ref")),
      ["v1", "fix/a&b"],
    );
    await world.fails("UNSUPPORTED_OPTION", "repo", "search", "ada/tides", "moon", "--ref", "v1");
    assert.is(zai.requests.length, 0);
  }),
);

test(
  "a file can be cut or paged, and the root is no file",
  inWorld(async (world) => {
    await github(world);
    const read = (...args) => world.ok("repo", "read", "ada/tides", "Readme.rst", ...args);
    const cut = await read("--max-chars", "4");
    assert.equal([cut.content, cut.truncated, cut.originalContentLength], ["Tid…", true, 12]);
    const first = await read("--offset", "0", "--max-chars", "8");
    assert.is(first.content + (await read("--offset", String(first.nextOffset))).content, FILES["Readme.rst"]);
    await world.fails("VALIDATION_ERROR", "repo", "read", "ada/tides", "/");
    await world.fails("VALIDATION_ERROR", "repo", "read", "ada/tides");
  }),
);

test(
  "a search spends one budget across its excerpts",
  inWorld(async (world) => {
    await zaiServers(world, { search_doc: () => excerpts("abcd", "efgh", "ijkl") });
    for (const [budget, texts, truncated] of [
      ["6", ["abcd", "e…"], true],
      ["8", ["abcd", "efgh"], true],
      ["12", ["abcd", "efgh", "ijkl"], false],
    ]) {
      const found = await world.ok("repo", "search", "ada/tides", "moon", "--max-chars", budget);
      assert.equal(
        [found.excerpts.map(({ text }) => text), found.truncated, found.originalTextLength],
        [texts, truncated, 12],
      );
    }
  }),
);

test(
  "with no key a search says what it needs, and a brief skips it",
  inWorld(async (world) => {
    await github(world);
    assert.match(
      (await world.fails("CONFIGURATION_ERROR", "repo", "search", "ada/tides", "moon")).error,
      /GitHub token/,
    );
    const { data, stderr } = await world.cli("repo", "brief", "ada/tides", "--depth", "2");
    assert.equal(statuses(data), [
      "tree ok",
      "search:readme no-provider",
      "search:manifest no-provider",
      "read:Readme.rst ok",
      "read:src/Cargo.toml ok",
      "read:go.mod ok",
    ]);
    assert.equal(data.detected, { hasReadme: true, hasManifest: true, manifestKinds: ["Cargo.toml", "go.mod"] });
    assert.is(stderr, "");
  }),
);

test(
  "a brief's probes run at once, and a failed one leaves the rest",
  inWorld(async (world) => {
    let arrived = 0;
    let release = () => {};
    const allThere = new Promise((resolve) => {
      release = resolve;
    });
    const together = (result) => async () => {
      if (++arrived === 3) release();
      await allThere;
      return result;
    };
    await zaiServers(world, {
      search_doc: together(excerpts("text")),
      get_repo_structure: together(toolFailure(400, "1214")),
    });
    const brief = await world.ok("repo", "brief", "ada/tides", "--no-fallback");
    assert.equal(statuses(brief), [
      "tree failed",
      "search:readme ok",
      "search:manifest ok",
      "read:<files> dependency-failed",
    ]);
    assert.equal(brief.detected, { hasReadme: null, hasManifest: null, manifestKinds: null });
    await world.fails("API_ERROR", "repo", "brief", "ada/tides", "--no-fallback", "--focus", "files");
  }),
);

test(
  "a warm brief asks nobody, even after a fallback and empty searches",
  inWorld(async (world) => {
    const refuse = () => toolFailure(400, "1214");
    const zai = await zaiServers(world, { search_doc: refuse, read_file: refuse, get_repo_structure: refuse });
    const { requests } = await github(world, { key: true });
    const first = await world.cli("repo", "brief", "ada/tides");
    assert.ok(first.data.coverage.probes.every(({ status }) => status === "ok"));
    assert.is(first.stderr.trim().split("\n").length, 2);
    const sent = [zai.requests.length, requests.length];
    assert.is((await world.cli("repo", "brief", "ada/tides")).stdout, first.stdout);
    assert.equal([zai.requests.length, requests.length], sent);
  }),
);

test(
  "focus values combine in order, and a bad one sends nothing",
  inWorld(async (world) => {
    const { requests } = await github(world);
    for (const focus of ["docs", ",", ""])
      await world.fails("VALIDATION_ERROR", "repo", "brief", "ada/tides", "--focus", focus);
    assert.is(requests.length, 0);
    const brief = await world.ok(
      "repo",
      "brief",
      "ada/tides",
      "--path",
      "src/moon",
      "--focus",
      "files",
      "--focus",
      "structure,files",
    );
    assert.equal(brief.focus, ["files", "structure"]);
    assert.equal(statuses(brief).slice(1), [
      "search:readme focus-excluded",
      "search:manifest focus-excluded",
      "read:<files> no-selection",
    ]);
  }),
);

test(
  "a terminal gets a drawn tree, and the other text modes JSON",
  inWorld(async (world) => {
    await github(world);
    world.env.NO_COLOR = "1";
    const tree = (mode) => world.ok("repo", "tree", "ada/tides", "--path", "src", "--depth", "2", "-O", mode);
    assert.is(await tree("tty"), "ada/tides src/\n├── moon/\n│   └── a b#1.ts\n└── Cargo.toml\n");
    assert.is((await tree("markdown")).depth, 2);
    assert.match(await world.ok("repo", "brief", "ada/tides", "-O", "tty"), "── go.mod ──\nmodule tides");
  }),
);

test.run();
