import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanPath, placeOf } from "../../src/operations/repo/place.js";

const holds = (property) => fc.assert(property, { seed: 20_270_104, numRuns: 500 });
const isInvalid = ({ code }) => code === "VALIDATION_ERROR";

const segment = fc.constantFrom("src", "a b", "潮", "...", ".env", "%2e%2e", "a%20b", "#1", "why?", "🌊");
const segments = fc.array(segment, { minLength: 1, maxLength: 5 });
const slashes = (least) => fc.integer({ min: least, max: 3 }).map((count) => "/".repeat(count));

test("only extra slashes are removed from a path", () => {
  holds(
    fc.property(segments, slashes(0), slashes(1), slashes(0), (parts, before, between, after) => {
      assert.is(cleanPath(before + parts.join(between) + after), parts.join("/"));
    }),
  );
});

test("a dot segment, a backslash or a control character is refused wherever it is", () => {
  holds(
    fc.property(
      segments,
      fc.nat(5),
      fc.constantFrom(".", "..", "a\\b", "a\nb", "\0", "\x7f", "\ud83c"),
      (parts, at, bad) => {
        assert.throws(() => cleanPath(parts.toSpliced(at, 0, bad).join("/")), isInvalid);
      },
    ),
  );
});

test("a file's URL gives its path back", () => {
  holds(
    fc.property(segments, (parts) => {
      const repository = `https://github.com/ada/tides/blob/v1/${parts.map(encodeURIComponent).join("/")}?plain=1#L3`;
      assert.equal(placeOf({ repository }), { repository: "ada/tides", ref: "v1", path: parts.join("/") });
    }),
  );
});

test("the root has four spellings", () => {
  for (const path of [undefined, "", "/", "."]) assert.is(placeOf({ repository: "a/b", path }).path, "");
});

test("a repository may be pasted in any of its usual forms", () => {
  for (const repository of [
    " ada/tides.js/ ",
    "github.com/ada/tides.js",
    "HTTPS://www.GitHub.com/ada/tides.js.git",
    "git@github.com:ada/tides.js.git",
    "git+ssh://git@github.com/ada/tides.js.git",
    "https://github.com/ada/tides.js/issues/4",
    "https://github.com/ada/tides.js/tree/HEAD",
  ]) {
    assert.equal(placeOf({ repository }), { repository: "ada/tides.js", ref: undefined, path: "" });
  }
});

test("--ref says where a ref with slashes ends, or replaces the URL's", () => {
  const repository = "https://github.com/a/b/tree/fix/tide/src";
  assert.equal(placeOf({ repository, ref: "fix/tide", path: "moon" }), {
    repository: "a/b",
    ref: "fix/tide",
    path: "src/moon",
  });
  assert.equal(placeOf({ repository, ref: "main" }), { repository: "a/b", ref: "main", path: "tide/src" });
});

test("nothing that could change a request's address passes as a name or a ref", () => {
  for (const repository of [
    "tides",
    "a/b/c",
    "../b",
    "a/..",
    "a/b c",
    "a/b?x",
    "https://gitlab.com/a/b",
    "gitlab.com/a",
    "https://github.com.example/a/b",
  ]) {
    assert.throws(() => placeOf({ repository }), isInvalid, repository);
  }
  for (const ref of ["..", ".", "a/../b", "a/./b", "/a", "a/", "a b", "a?b", "a\\b"]) {
    assert.throws(() => placeOf({ repository: "a/b", ref }), isInvalid, ref);
  }
  assert.throws(() => placeOf({ repository: "github.com/a/b/blob/main/x", path: "y" }), isInvalid);
});

test.run();
