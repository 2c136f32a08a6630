import { IN, type Layout } from "./layout.js";

export function chooseContent({ blocks, wordless }: Layout): void {
  for (const { box, nodes } of [...blocks, ...wordless])
    if (box.parts & (IN.nav | IN.footer | IN.aside | IN.dialog)) for (const node of nodes) node.dropped = true;
}
