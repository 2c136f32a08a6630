import { test } from "uvu";
import * as assert from "uvu/assert";
import { extracted, inWorld } from "../support/world.js";

const URL_ = "https://docs.example.org/guide/";
const PAGE = `# Guide

Start with [the basics](basics). ![A chart](chart.png)

## Größe ändern

The *retry* ceiling is eleven. See [limits](https://a.org/limits).

### Example

\`\`\`sh
# not a heading
\`\`\`

## Other

Unrelated closing words.`;

const withPage = (run) =>
  inWorld(async (world) => {
    const server = await world.provider("tavily", extracted(PAGE));
    await run((...flags) => world.ok("read", URL_, ...flags), server, world);
  });

test(
  "every view of a page comes from one request",
  withPage(async (read, server) => {
    const { items } = await read("--outline");
    assert.equal(
      items.map(({ slug }) => slug),
      ["guide", "größe-ändern", "example", "other"],
    );
    assert.is((await read("--offset", String(items[3].offset))).content, "## Other\n\nUnrelated closing words.");
    assert.match((await read("--section", "größe-ändern")).content, /^## Größe[\s\S]*not a heading\n```\n\n$/);
    assert.is((await read("--extract", "code", "--max-chars", "3")).items[0].code, "# not a heading");
    assert.not.match((await read("--no-images")).content, "chart");
    const focused = await read("--focus", "retries", "--format", "text");
    assert.is(focused.content, "Guide\n\nGröße ändern\n\nThe retry ceiling is eleven. See limits.");
    assert.equal([focused.truncated, focused.originalContentLength], [true, PAGE.length]);
    assert.is(server.requests.length, 1);
  }),
);

test(
  "a section is named by slug, fragment or words, and narrows the other options",
  withPage(async (read) => {
    for (const name of ["#gr%C3%B6%C3%9Fe-%C3%A4ndern", "Größe ändern", "größe_ändern"]) {
      assert.equal((await read("--section", name, "--extract", "links")).items, [
        { text: "limits", url: "https://a.org/limits" },
      ]);
    }
    assert.is((await read("--section", "größe-ändern", "--outline")).originalItemCount, 2);
    assert.is((await read("--section", "other", "--focus", "retry")).content, "");
  }),
);

test(
  "an unknown section lists the nearest",
  withPage(async (_read, _server, world) => {
    assert.match(
      (await world.fails("VALIDATION_ERROR", "read", URL_, "--section", "exmple")).error,
      "nearest are example,",
    );
  }),
);

test(
  "options that make no sense together are refused before anything is sent",
  withPage(async (_read, server, world) => {
    for (const flags of [
      "--outline --extract code",
      "--outline --max-tokens 9",
      "--extract code --focus a",
      "--focus a --offset 9",
    ]) {
      assert.match(
        (await world.fails("VALIDATION_ERROR", "read", URL_, ...flags.split(" "))).error,
        "cannot be used together",
      );
    }
    assert.is(server.requests.length, 0);
  }),
);

test(
  "a partial slice says how to go on, and has no ellipsis",
  withPage(async (read, _server, world) => {
    const { content, nextOffset, truncated } = await read("--max-tokens", "25");
    assert.equal([content, truncated], [PAGE.slice(0, PAGE.indexOf("## Gr")), true]);
    assert.match(
      (await world.cli("read", URL_, "--max-tokens", "25", "-O", "markdown")).stderr,
      `--offset ${nextOffset}`,
    );
    const rest = await read("--offset", String(nextOffset));
    assert.equal([content + rest.content, rest.truncated, rest.nextOffset], [PAGE, false, undefined]);
    assert.is((await read("--offset", "0", "--max-chars", "5")).content, "# Gui");
    await world.fails("VALIDATION_ERROR", "read", URL_, "--offset", "9999");
  }),
);

test(
  "extracts are JSON except on a terminal",
  withPage(async (read) => {
    assert.is((await read("--outline", "-O", "markdown")).mode, "outline");
    assert.match(await read("--outline", "-O", "tty"), /\n {4}Example .*#example.* tokens/);
    assert.match(await read("--extract", "tables", "-O", "tty"), "No tables found.");
  }),
);

test(
  "lists are derived, with whole addresses, for a provider that has none",
  inWorld(async (world) => {
    await world.provider("you", () => ({ body: [{ url: URL_, markdown: PAGE }] }));
    const read = async (...flags) => (await world.ok("read", URL_, ...flags)).content;
    const links = `## Links\n\n- [the basics](${URL_}basics)\n- [limits](https://a.org/limits)`;
    assert.is(await read("--with-links"), `${PAGE}\n\n${links}`);
    const text = await read("--with-images-summary", "--no-images", "--format", "text");
    assert.ok(
      text.startsWith("Guide\n\nStart with the basics.\n\n") && text.endsWith(`Images:\n- A chart: ${URL_}chart.png`),
      text,
    );
    assert.is(await read("--with-links", "--section", "other"), "## Other\n\nUnrelated closing words.");
  }),
);

test(
  "a data file is never rewritten, but a Markdown file is",
  inWorld(async (world) => {
    const body = '["*a*", "![b](c)"]';
    const site = await world.serve(({ path }) => ({ headers: { "content-type": path.slice(1) }, body }));
    const read = async (type) =>
      (await world.ok("read", `${site.url}/${type}`, "--format", "text", "--no-images")).content;
    assert.is(await read("application/json"), body);
    assert.is(await read("text/markdown"), '["a", ""]');
  }),
);

test.run();
