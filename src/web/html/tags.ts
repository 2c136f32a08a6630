// What the HTML standard says about each tag, as far as reading needs it.
import type { Kind } from "./node.js";

export interface Tag {
  name: string;
  kind: Kind;
  isVoid: boolean;
  /** An end tag within it closes nothing outside it. */
  isScope: boolean;
  /** The open elements that its start tag ends. */
  ends: string[];
}

const BLOCKS =
  "address article aside blockquote caption center dd details dialog div dl dt fieldset figcaption figure footer " +
  "form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav noscript ol p pre section summary table tbody " +
  "td tfoot th thead tr ul xmp";
const UNREAD =
  "area audio base canvas datalist embed iframe link meta noembed noframes object rp script select source style " +
  "svg template textarea title track video";
const VOID = "area base br col embed frame hr img input link meta param source track wbr";
const SCOPES = "caption table td th template";
const INLINE = "a b button code del em i kbd label math option rt s samp span strike strong sub sup time tt";

const CELLS = ["td", "th", "caption"];
const SECTIONS = [...CELLS, "tr", "thead", "tbody", "tfoot"];
const ENDS: Record<string, string[]> = {
  a: ["a"],
  button: ["button"],
  li: ["li"],
  dd: ["dd", "dt"],
  dt: ["dd", "dt"],
  td: CELLS,
  th: CELLS,
  tr: [...CELLS, "tr"],
  thead: SECTIONS,
  tbody: SECTIONS,
  tfoot: SECTIONS,
  option: ["option"],
  rt: ["rt", "rp"],
};

export const plainTag = (name: string): Tag => ({ name, kind: "inline", isVoid: false, isScope: false, ends: [] });

export const TAGS = new Map<string, Tag>();

function describe(names: string, facts: Partial<Tag>): void {
  for (const name of names.split(" "))
    TAGS.set(name, Object.assign(TAGS.get(name) ?? plainTag(name), facts, { ends: ENDS[name] ?? [] }));
}

describe(INLINE, {});
describe(BLOCKS, { kind: "block" });
describe(UNREAD, { kind: "none" });
describe(VOID, { isVoid: true });
describe(SCOPES, { isScope: true });
