import MarkdownIt, { type StateBlock, type StateInline } from "markdown-it";

const MAX_NESTING = 32;
const FRONT_MATTER = /^---\n[\w-]+:.*\n(?:.*\n){0,100}?---(?:\n|$)/;
const MATHS = /\$\$[^$]{1,2000}\$\$|\$(?!\s)[^$\n]{1,500}(?<!\s)\$(?!\d)/y;

/** Left alone, a page's front matter would read as a rule and a heading. */
function frontMatter(state: StateBlock, line: number): boolean {
  const match = line === 0 && state.level === 0 && FRONT_MATTER.exec(state.src);
  if (!match) return false;
  state.line = match[0].trimEnd().split("\n").length;
  Object.assign(state.push("front_matter", "", 0), { map: [0, state.line], content: match[0] });
  return true;
}

/** At its nesting limit markdown-it drops the rest of the page, so just short of it each line is taken as prose. */
function tooDeep(state: StateBlock, line: number): boolean {
  if (state.level < MAX_NESTING - 2) return false;
  state.line = line + 1;
  const content = state.getLines(line, state.line, state.blkIndent, false).trim();
  Object.assign(state.push("inline", "", 0), { map: [line, state.line], content });
  return true;
}

/** TeX is full of backslashes, stars and underscores that are not Markdown's. */
function maths(state: StateInline, silent: boolean): boolean {
  if (state.src[state.pos] !== "$") return false;
  MATHS.lastIndex = state.pos;
  const tex = MATHS.exec(state.src)?.[0];
  if (!tex || MATHS.lastIndex > state.posMax || /\]\(|`/.test(tex)) return false;
  if (!silent) state.pending += tex;
  state.pos += tex.length;
  return true;
}

// An HTML block would hide the headings and fences that follow a stray tag, so tags are only recognised inline.
export const parser = new MarkdownIt({ html: true, maxNesting: MAX_NESTING }).disable("html_block");
parser.block.ruler.before("table", "front_matter", frontMatter);
parser.block.ruler.before("table", "too_deep", tooDeep);
parser.inline.ruler.before("escape", "maths", maths);

// Nothing is rendered as HTML, so addresses stay as the page wrote them.
parser.validateLink = (): boolean => true;
parser.normalizeLink = (url): string => url;
parser.normalizeLinkText = (text): string => text;
