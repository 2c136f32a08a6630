// A result's snippet is cut from a page at arbitrary points, so it is no Markdown or HTML document that a parser could read.
// Only marks that are surely formatting go: `Vec<T>`, `__init__` and `a * b` stay as they are.
const CODE_SPAN = /(?<!`)`([^`\n]{1,500})`(?!`)/;
const MARKS: [RegExp, string][] = [
  [/<br ?\/?>/gi, "\n"],
  [/<\/?(?:strong|b|em|mark)>/gi, ""],
  [/!\[[^[\]\n]{0,500}\]\((?:[^()\n]|\([^()\n]{0,200}\)){0,2000}\)/g, ""],
  [/(?<![\w\]])\[([^[\]\n]{0,500})\]\((?:https?:|\/|#)(?:[^()\n]|\([^()\n]{0,200}\)){0,2000}\)/g, "$1"],
  [/(?<![\w*])\*\*([^*\s][^*\n]{0,500})(?<!\s)\*\*/g, "$1"],
  [/^ {0,3}#{1,6} +|(?<= )#{2,6} +|^ {0,3}```.*$/gm, ""],
];

export async function plainSnippet(snippet: string): Promise<string> {
  const decode = /&#?\w+;/.test(snippet) ? (await import("entities/decode")).decodeHTMLStrict : (text: string) => text;
  const plain = (text: string): string => decode(MARKS.reduce((rest, [mark, kept]) => rest.replace(mark, kept), text));
  // Splitting at a pattern with one group leaves the code spans at the odd places.
  return snippet
    .split(CODE_SPAN)
    .map((part, index) => (index % 2 ? part : plain(part)))
    .join("")
    .trim();
}
