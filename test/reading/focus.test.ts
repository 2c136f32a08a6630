import { test } from "uvu";
import * as assert from "uvu/assert";
import { codeOf, tablesOf } from "../../src/markdown/extract.js";
import { bestExcerpts, focusOn } from "../../src/markdown/focus/index.js";

const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index));
const among = (filler, answer) =>
  numbered(60, (index) => `## ${index}\n\n${index === 41 ? answer : filler}`).join("\n\n");

const LANGUAGES = {
  English: ["The server keeps its logs on disk.", "Failed uploads are retried twice.", "when does it retry an upload"],
  German: [
    "Der Server schreibt ein Protokoll.",
    "Die Vertragskündigungsfrist beträgt drei Monate.",
    "Wann kann ich kündigen?",
  ],
  Russian: ["Сервер хранит журналы на диске.", "Резервные копии создаются ночью.", "когда создаётся резервная копия"],
  Chinese: ["服务器把日志保存在磁盘上。", "上传失败后最多重试十一次。", "最多可以重试几次？"],
  Japanese: ["サーバーはログを保存します。", "バックアップは毎晩作成されます。", "バックアップはいつ作られますか"],
  Korean: ["서버는 로그를 저장합니다.", "백업은 매일 밤에 만들어집니다.", "백업을 언제 만드나요"],
  Thai: ["เซิร์ฟเวอร์เก็บบันทึกไว้ในดิสก์", "ระบบสำรองข้อมูลทุกคืน", "สำรองข้อมูลเมื่อไร"],
};

for (const [language, [filler, answer, question]] of Object.entries(LANGUAGES)) {
  test(`finds the answer in ${language}`, () => {
    assert.match(focusOn(among(filler, answer), question, 40), `## 41\n\n${answer}`);
  });
}

test("passages come in page order under all their headings, each shown once", () => {
  const page = "# Top\n\n## A\n\nA llama.\n\n## B\n\nNothing.\n\n## C\n\nA llama and an alpaca.\n";
  assert.is(focusOn(page, "llama alpaca", 100), "# Top\n\n## A\n\nA llama.\n\n## C\n\nA llama and an alpaca.");
});

test("a piece of long code keeps its fence, and rows keep their header", () => {
  const lines = numbered(400, (index) => (index === 250 ? "zebra" : `item${index}`));
  const code = codeOf(focusOn(`\`\`\`js\n${lines.join("();\n")}\n\`\`\`\n`, "zebra", 200));
  assert.ok(code.length === 1 && code[0].language === "js" && code[0].code.includes("zebra"));
  const table = `|name|n|\n|-|-|\n${lines.map((line) => `|${line}|1|`).join("\n")}`;
  assert.match(tablesOf(focusOn(table, "zebra", 200))[0].markdown, /^\|name\|n\|[\s\S]*zebra/);
  assert.is(bestExcerpts([table], "zebra", 200)[0].text, "|name|n|\n|-|-|");
});

test("a headline with nothing under it can be found", () => {
  const page = numbered(50, (index) => (index === 30 ? "## Zebra escapes" : `## Story ${index}`)).join("\n\n");
  assert.match(focusOn(page, "zebra", 20), "## Zebra escapes");
});

test("a long wrapped paragraph is cut between sentences", () => {
  const page = numbered(
    200,
    (index) => `The ${index === 90 ? "zebra" : "horse"} walks\nalong the river ${index}.`,
  ).join(" ");
  assert.match(focusOn(page, "zebra", 200), /^The [\s\S]*zebra[\s\S]*\d\.$/);
});

test("an answer outranks the table of contents that points to it", () => {
  const page = "# A\n\n[Feeding zebras](#b)\n\n# B\n\nFeeding zebras takes hay at dawn.";
  assert.match(focusOn(page, "feeding zebras", 20), "hay");
});

test("a link's address does not count as its words, and a mirror adds nothing", () => {
  assert.is(focusOn("See [this](https://a.org/zebra).", "zebra", 50), "");
  assert.equal(bestExcerpts(["A zebra.", "A zebra."], "zebra", 50), [{ page: 0, text: "A zebra.", offset: 0 }]);
});

test.run();
