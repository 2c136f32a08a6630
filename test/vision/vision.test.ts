import { existsSync, readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { MP4, PNG } from "../../conformance/media.js";
import { invoke } from "../../src/operations/invoke.js";
import { inWorld } from "../support/world.js";

const MIB = 2 ** 20;
const WEBP = Buffer.from("RIFF\x1a\0\0\0WEBPVP8L\x0d\0\0\0\x2f\0\0\0\0\0\0\0\0\0\0\0\0\0", "latin1");
const INLINE = `data:image/png;base64,${PNG.toString("base64")}`;

const chat = (content) => ({ body: { choices: [{ message: { content }, finish_reason: "stop" }] } });
const onPost = (answer) => (request) => (request.method === "POST" ? answer(request) : undefined);
const zai = (world, answer = () => chat("from zai")) => world.provider("zai", onPost(answer));
const vlm = { content: "from minimax", base_resp: { status_code: 0 } };
const minimax = (world, body = vlm) =>
  world.provider(
    "minimax",
    onPost(() => ({ body })),
  );
const uploads = ({ requests }) => requests.filter(({ method }) => method === "POST");
const urlsIn = ({ json }) =>
  json.messages.at(-1).content.flatMap((part) => (part.image_url ?? part.video_url)?.url ?? []);

function padded(world, name, bytes) {
  const path = world.file(name, PNG);
  truncateSync(path, bytes);
  return path;
}

/** Makes pictures.example a public host whose requests go to a loopback server. */
async function publicSite(world, answer) {
  const site = await world.serve(answer);
  world.instance.resolve = async () => ["203.0.113.1"];
  world.instance.fetch = (url, init) => fetch(url.replace("https://pictures.example", site.url), init);
  return site;
}

test(
  "the bytes decide the type, the answer is never cached, and only a terminal gets it unquoted",
  inWorld(async (world) => {
    const server = await zai(world, () => chat("\n  indented\n\x1b[2Jline\n"));
    const path = world.file("my shot.jpg", PNG);
    assert.is(await world.ok("vision", "analyze", path), "  indented\n\x1b[2Jline");
    assert.equal(urlsIn(server.requests[0]), [INLINE]);
    assert.is((await world.cli("vision", "analyze", "~/my shot.jpg", "-O", "tty")).stdout, "  indented\nline\n");
    assert.is((await world.cli("vision", "analyze", path, "-O", "markdown")).stdout, '"  indented\\nline"\n');
    assert.is(server.requests.length, 3);
    const cache = join(world.home, ".scoutline", "cache");
    assert.equal(existsSync(cache) ? readdirSync(cache) : [], []);
  }),
);

test(
  "a prompt and a flag both reach the model; a diff keeps its order; a video goes as one",
  inWorld(async (world) => {
    const server = await zai(world);
    const path = world.file("a.png", PNG);
    await world.ok("vision", "chart", path, "Is it rising?", "--focus", "2026");
    assert.match(server.requests[0].text, "Is it rising?\\n\\nConcentrate on: 2026");
    await world.ok("vision", "diff", path, "https://pictures.example/b.png");
    assert.equal(urlsIn(server.requests[1]), [INLINE, "https://pictures.example/b.png"]);
    await world.ok("vision", "video", world.file("clip.mp4", MP4));
    assert.match(urlsIn(server.requests[2])[0], /^data:video\/mp4;base64,/);
  }),
);

test(
  "what is no image is refused with its cause, and nothing is uploaded",
  inWorld(async (world) => {
    const servers = [await zai(world), await minimax(world)];
    for (const [code, source, cause] of [
      ["VALIDATION_ERROR", world.file("notes.png", "my passwords"), "is not an image"],
      ["VALIDATION_ERROR", world.file("empty.png", ""), "it is empty"],
      ["VALIDATION_ERROR", world.file("paper.png", "%PDF-1.7\n"), "application/pdf"],
      ["VALIDATION_ERROR", world.file("clip.png", MP4), "video/mp4"],
      ["VALIDATION_ERROR", world.file("loop.gif", "GIF89a\x01\0\x01\0"), "takes only image/jpeg"],
      ["VALIDATION_ERROR", "ftp://pictures.example/a.png", "http(s) URL"],
      ["VALIDATION_ERROR", INLINE, "http(s) URL"],
      ["FILE_ERROR", join(world.home, "gone.png"), "no such file"],
      ["FILE_ERROR", world.home, "directory"],
    ]) {
      assert.match((await world.fails(code, "vision", "analyze", source)).error, cause);
    }
    assert.match(
      (await world.fails("FILE_ERROR", "vision", "analyze", "example.com/a.png")).help,
      "https://example.com/a.png",
    );
    await world.fails("VALIDATION_ERROR", "vision", "video", world.file("a.mp4", PNG));
    assert.equal(servers.flatMap(uploads), []);
  }),
);

test(
  "an image past one provider's limits moves on, and one past everyone's names the limit",
  inWorld(async (world) => {
    const first = await zai(world);
    const wide = Buffer.from(PNG);
    wide.writeUInt32BE(6001, 16);
    const unfit = [
      [padded(world, "over.png", 5 * MIB + 1), "5 MiB limit"],
      [world.file("wide.png", wide), "6001×1 pixels"],
      [world.file("a.webp", WEBP), "is image/webp"],
    ];
    for (const [path, limit] of unfit)
      assert.match((await world.fails("VALIDATION_ERROR", "vision", "analyze", path)).error, limit);
    await minimax(world);
    for (const [path] of unfit) assert.is(await world.ok("vision", "analyze", path), "from minimax");
    assert.equal(uploads(first), []);
    assert.is(await world.ok("vision", "analyze", padded(world, "full.png", 5 * MIB)), "from zai");
    const { error } = await world.fails(
      "VALIDATION_ERROR",
      "vision",
      "analyze",
      padded(world, "huge.png", 50 * MIB + 1),
    );
    assert.match(error, "50 MiB limit");
  }),
);

test(
  "the image is not blamed when the provider that could take it fails",
  inWorld(async (world) => {
    await zai(world);
    await minimax(world, { base_resp: { status_code: 2049 } });
    await world.fails("AUTH_ERROR", "vision", "analyze", world.file("a.webp", WEBP));
  }),
);

test(
  "an empty answer is a failure that falls back",
  inWorld(async (world) => {
    await zai(world, () => chat(" \n"));
    const path = world.file("a.png", PNG);
    await world.fails("API_ERROR", "vision", "analyze", path);
    await minimax(world);
    assert.is(await world.ok("--provider", "zai", "vision", "analyze", path), "from minimax");
  }),
);

test(
  "a URL that the provider cannot fetch is downloaded and sent inline, once",
  inWorld(async (world) => {
    const site = await publicSite(
      world,
      ({ path }) => ({ "/a.png": { body: PNG }, "/page": { body: "<html>" } })[path],
    );
    let takesInline = true;
    const server = await zai(world, (request) =>
      takesInline && urlsIn(request)[0] === INLINE ? chat("seen") : { status: 400, body: { error: { code: "1210" } } },
    );
    const analyze = (path) => ["vision", "analyze", `https://pictures.example${path}`];
    assert.is(await world.ok(...analyze("/a.png")), "seen");
    assert.equal(server.requests.map(urlsIn), [["https://pictures.example/a.png"], [INLINE]]);
    assert.is(site.requests[0].headers.authorization, undefined);
    assert.is((await world.fails("API_ERROR", ...analyze("/gone.png"))).statusCode, 404);
    await world.fails("VALIDATION_ERROR", ...analyze("/page"));
    takesInline = false;
    assert.is((await world.fails("API_ERROR", ...analyze("/a.png"))).statusCode, 422);
  }),
);

test(
  "a private or signed URL never reaches the provider",
  inWorld(async (world) => {
    const server = await zai(world);
    const home = await world.serve(({ path }) => ({ body: path === "/a.png" ? PNG : Buffer.alloc(5 * MIB + 1) }));
    await world.ok("vision", "analyze", `${home.url}/a.png`);
    assert.match(
      (await world.fails("VALIDATION_ERROR", "vision", "analyze", `${home.url}/big.png`)).error,
      "5 MiB limit",
    );

    const unnamed = await invoke(
      "vision",
      { subcommand: "analyze", source: `${home.url}/a.png` },
      world.context(),
    ).catch((error) => error);
    assert.match(unnamed.message, "private address");
    assert.is(home.requests.length, 2);

    await publicSite(world, () => ({ body: PNG }));
    await world.ok("vision", "analyze", "https://pictures.example/a.png?X-Amz-Signature=abc");
    assert.equal(server.requests.map(urlsIn), [[INLINE], [INLINE]]);
  }),
);

test(
  "an operation that MiniMax lacks reroutes, or is refused before the file is looked at",
  inWorld(async (world) => {
    const second = await minimax(world);
    await zai(world);
    const pinned = ["--provider", "minimax", "vision", "video"];
    await world.fails("UNSUPPORTED_CAPABILITY", ...pinned, "missing.mp4", "--no-fallback");
    assert.is(await world.ok(...pinned, world.file("clip.mp4", MP4)), "from zai");
    assert.equal(uploads(second), []);
  }),
);

test.run();
