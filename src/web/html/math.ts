// Formulas as TeX: the page's own source where it has one, otherwise a translation of its MathML.
import { oneLine } from "../../core/text.js";
import { find, type Node, textOf } from "./node.js";

export interface Formula {
  tex: string;
  display: boolean;
}

const MAX_DEPTH = 40;
const WRAPPER = /(^|\s)(katex|katex-display|mwe-math-element|math|arithmatex|math-container|math-tex|latex|tex)(\s|$)/;
const DELIMITED = /^(?:\\\((.+)\\\)|\\\[(.+)\\\]|\$\$(.+)\$\$|\$([^$]+)\$|(\\begin\{.+\}))$/;
const ACCENTS: Record<string, string> = { "^": "hat", "¯": "bar", "‾": "bar", "→": "vec", "~": "tilde", "˙": "dot" };

function translate(node: Node, depth: number): string {
  const children = node.elements();
  if (children.length === 0 || depth > MAX_DEPTH) {
    const text = oneLine(textOf(node))
      .replace(/[{}%#&$_]/g, "\\$&")
      .replace(/[\u2061-\u2064]/g, "");
    return node.tag === "mtext" && text ? `\\text{${text}}` : text;
  }
  const parts = children.map((child) => translate(child, depth + 1));
  const [a = "", b = "", c = ""] = parts;
  const base = a.length > 1 ? `{${a}}` : a;
  switch (node.tag) {
    case "mfrac":
      return `\\frac{${a}}{${b}}`;
    case "msqrt":
      return `\\sqrt{${parts.join("")}}`;
    case "mroot":
      return `\\sqrt[${b}]{${a}}`;
    case "msup":
      return `${base}^{${b}}`;
    case "mover":
      return Object.hasOwn(ACCENTS, b) ? `\\${ACCENTS[b]}{${a}}` : `\\overset{${b}}{${a}}`;
    case "msub":
    case "munder":
      return `${base}_{${b}}`;
    case "msubsup":
    case "munderover":
      return `${base}_{${b}}^{${c}}`;
    case "mfenced":
      return `${node.attribute("open") ?? "("}${parts.join(",")}${node.attribute("close") ?? ")"}`;
    case "mtable":
      return `\\begin{matrix}${parts.join(" \\\\ ")}\\end{matrix}`;
    case "mtr":
      return parts.join(" & ");
    case "semantics":
      return a;
    default:
      return parts.join("");
  }
}

function fromMathMl(math: Node): Formula {
  const source = find(math, (node) => node.tag === "annotation" && /tex/i.test(node.attribute("encoding") ?? ""));
  const tex = oneLine(source ? textOf(source) : (math.attribute("alttext") ?? translate(math, 0)));
  return {
    tex: tex.replace(/^\{\\(?:display|text)style (.*)\}$/, "$1").trim(),
    display: math.attribute("display") === "block",
  };
}

export const mayBeFormula = ({ tag, className }: Node): boolean =>
  tag === "math" || tag === "script" || tag === "mjx-container" || (className !== "" && WRAPPER.test(className));

/** The formula that an element stands for, with whatever drawing of it the element also holds. */
export function formulaOf(node: Node): Formula | undefined {
  if (node.tag === "math") return fromMathMl(node);
  if (node.tag === "script") {
    const type = node.attribute("type") ?? "";
    return type.startsWith("math/tex") ? { tex: oneLine(textOf(node)), display: type.includes("display") } : undefined;
  }
  if (node.tag === "img") return { tex: oneLine(node.attribute("alt") ?? ""), display: false };
  if (node.tag === "mjx-container" || /katex|mwe-math/.test(node.className)) {
    const math = find(node, ({ tag }) => tag === "math");
    return math && fromMathMl(math);
  }
  const [, inline, bracketed, doubled, single, environment] = DELIMITED.exec(oneLine(textOf(node))) ?? [];
  const tex = inline ?? bracketed ?? doubled ?? single ?? environment;
  return tex ? { tex: tex.trim(), display: !inline && !single } : undefined;
}
