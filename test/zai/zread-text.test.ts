import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { excerptsIn, fileIn, listingIn } from "../../src/providers/zai/zread-text.js";

const holds = (property) => fc.assert(property, { seed: 20_270_104, numRuns: 300 });
const structure = (...lines) =>
  `Directory Structure of a/b:\n\n<structure>\n${lines.join("\n")}\n</structure>\n\nTip: more`;

const pieces = [
  "\n",
  "\r\n",
  " ",
  "x",
  "潮",
  "---",
  "Tip: no",
  "<file_content>",
  "</file_content>",
  "<excerpt>",
  "[9]: Other\nSource: u",
];
const text = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(""));

test("a file comes back exactly, whatever it holds", () => {
  holds(
    fc.property(text, (content) => {
      assert.is(
        fileIn(
          `File content for <file_content> in a/b.\nSource: u\n\n<file_content>\n${content}\n</file_content>\n\nTip: more`,
        ),
        content,
      );
    }),
  );
});

test("excerpts come back exactly, each under its own page", () => {
  holds(
    fc.property(fc.array(fc.array(text, { minLength: 1 }), { minLength: 1 }), (pages) => {
      const written = pages.map(
        (texts, n) =>
          `[${n + 1}]: Page ${n}\nSource: https://zread.ai/${n}\n${texts.map((body) => `<excerpt>\n${body}\n</excerpt>\n\n`).join("")}---\n\n`,
      );
      assert.equal(
        excerptsIn(`Search results for a/b\n\n:${written.join("")}Tip: more`),
        pages.flatMap((texts, n) =>
          texts.map((body) => ({ text: body, title: `Page ${n}`, url: `https://zread.ai/${n}` })),
        ),
      );
    }),
  );
});

const name = fc.constantFrom("a", "b c", "潮.md", ".env", "├── odd", " lead", "__proto__", "x%20y", "</structure>");
const directory = (depth) =>
  fc.uniqueArray(
    fc.tuple(
      name.map((word) => word.replace("/", "")),
      depth === 0 ? fc.constant(null) : fc.option(directory(depth - 1), { freq: 2 }),
    ),
    {
      minLength: 1,
      maxLength: 4,
      selector: ([word]) => word,
    },
  );

/** The lines of a tree drawn down to `levels`, its entries, and the directories that those show whole. */
function drawn(children, path, levels, indent = "") {
  const all = { lines: [], entries: [], complete: [path] };
  for (const [index, [word, below]] of children.entries()) {
    const isLast = index === children.length - 1;
    all.lines.push(`${indent}${isLast ? "└" : "├"}── ${word}${below ? "/" : ""}`);
    all.entries.push({ path: `${path}/${word}`, kind: below ? "directory" : "file" });
    if (!below || levels === 1) continue;
    const inner = drawn(below, `${path}/${word}`, levels - 1, indent + (isLast ? "    " : "│   "));
    for (const part of Object.keys(all)) all[part].push(...inner[part]);
  }
  return all;
}

test("a drawn tree gives its entries, and only directories with children count as complete", () => {
  holds(
    fc.property(directory(3), fc.integer({ min: 1, max: 4 }), fc.boolean(), (tree, levels, labelled) => {
      const { lines, entries, complete } = drawn(tree, "src", levels);
      const listing = listingIn(structure(...(labelled ? ["src/"] : []), ...lines), "src");
      assert.equal(listing.entries, entries);
      assert.equal(listing.complete.toSorted(), complete.toSorted());
    }),
  );
});

test("a directory that is cut short is not complete", () => {
  const { entries, complete } = listingIn(
    structure("├── a/", "│   ├── one", "│   └── ... (40 more)", "├── b/", "│   ├── one", "└── c/", "    └── one"),
    "",
  );
  assert.equal(complete, ["", "c"]);
  assert.equal(
    entries.map(({ path }) => path),
    ["a", "a/one", "b", "b/one", "c", "c/one"],
  );
});

test("text with none of the data is an error, never an empty success", () => {
  for (const parse of [fileIn, excerptsIn, (reply) => listingIn(reply, "")]) {
    for (const reply of ["", "Nothing was found.", structure(), "<file_content>\ncut off"]) {
      assert.throws(
        () => parse(reply),
        ({ statusCode }) => statusCode === 502,
      );
    }
  }
});

test.run();
