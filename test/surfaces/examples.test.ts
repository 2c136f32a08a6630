// Runs every example of the specs, and every `scoutline …` line in the README, the skill and these surfaces' pages.
import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { operations } from "../../codegen/model.js";
import { MP4, PNG } from "../../conformance/media.js";
import { parseCommandLine } from "../../src/surfaces/cli/parse.js";
import { inWorld } from "../support/world.js";
import { standIns } from "./stand-ins.js";

const SKILL = "skills/scoutline/SKILL.md";
const PAGES = ["README.md", SKILL, "skills/scoutline/references/advanced.md", "docs/batch.md", "docs/cli.md"];
/** These wait for a terminal or a host, and have tests of their own. */
const ONLY_PARSED = ["init", "mcp"];
const MANIFEST = '{"schemaVersion":1,"operations":[{"name":"a","command":"search","input":{"query":"tides"}}]}';
const FENCE = /^```(\w*)\n(.*?)^```/gms;

const textOf = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const blocksIn = (text, ...languages) =>
  [...text.matchAll(FENCE)].filter(([, language]) => languages.includes(language)).map(([, , code]) => code);

/** Lines of shell blocks, and code spans that hold more than a command's name and no placeholder. */
function examplesIn(text) {
  const lines = blocksIn(text, "sh", "bash", "console").flatMap((code) => code.replaceAll("\\\n", " ").split("\n"));
  const spans = [...text.replace(FENCE, "").matchAll(/`(scoutline [^`]+)`/g)]
    .map(([, span]) => span)
    .filter(
      (span) =>
        !/ [A-Z_]+\b|…/.test(span.replace(/"[^"]*"/g, "")) &&
        !operations.some(({ name, command }) => [name, command].includes(span.slice(10))),
    );
  return [...lines, ...spans].flatMap(
    (line) => /(?:^|^\$ |\| |^\w+=\S+ )(?:scoutline|npm start --) (.+)/.exec(line)?.[1] ?? [],
  );
}

/** The arguments before a comment, a pipe or a redirection. */
function argumentsOf(line) {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g);
  const end = words.findIndex((word) => /^(#|\||<|2?>|&&)/.test(word));
  return words.slice(0, end < 0 ? undefined : end).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** A file that an example names exists, with the content of the page's own block if it has one. */
function provideFiles(world, args, page) {
  const manifest = blocksIn(page, "json").find((code) => code.includes('"operations"')) ?? MANIFEST;
  const script = blocksIn(page, "ts").find((code) => !code.includes("import ")) ?? "return 1;";
  const contents = {
    png: PNG,
    jpg: PNG,
    mp4: MP4,
    json: manifest,
    ts: script,
    md: "# Tides\n\nWhy are there two a day?\n",
  };
  for (const name of args) {
    const content = contents[/^[\w*/-]+\.(\w+)$/.exec(name)?.[1]];
    if (content) world.file(name.replace("*", "one"), content);
  }
  world.stdin = args.includes("--context-stdin") ? contents.md : args[0] === "batch" ? manifest : "";
}

function runs(line, page) {
  return inWorld(async (world) => {
    const args = argumentsOf(line);
    if (ONLY_PARSED.includes(args[0])) return assert.is((await parseCommandLine(args)).command, args[0]);
    await standIns(world);
    provideFiles(world, args, page);
    if (args.includes("JOB_ID"))
      args[args.indexOf("JOB_ID")] = (await world.ok("research", "tides", "--detach")).job.id;
    const start = process.cwd();
    process.chdir(world.home);
    // A script's thread would look for this process's preloaded modules in the new working directory.
    const done = args[0] === "code" ? world.spawn(...args).done : world.cli(...args);
    const { status, stdout, stderr } = await done.finally(() => process.chdir(start));
    assert.is(status, 0, stderr + stdout);
    assert.ok(stdout.trim());
  });
}

for (const line of operations.flatMap(({ examples = [] }) => examples)) test(`--help: ${line}`, runs(line, ""));
for (const path of PAGES) {
  for (const line of new Set(examplesIn(textOf(path)))) test(`${path}: ${line}`, runs(line, textOf(path)));
}

test("the skill is in the Agent Skills format, and the marketplace points at it", () => {
  const skill = textOf(SKILL);
  assert.match(skill, /^---\nname: scoutline\ndescription: [^\n:]{1,1024}\n/);
  assert.ok(skill.split("\n").length < 200);
  assert.ok(examplesIn(skill).length > 15);
  const [plugin] = JSON.parse(textOf(".claude-plugin/marketplace.json")).plugins;
  assert.is(textOf(`${plugin.source}${plugin.skills[0]}/SKILL.md`), skill);
});

test.run();
