// Tells tables of data from tables that only lay a page out, and puts spanned cells on a grid.
import { HOLDS, type Node, walk } from "./node.js";

/** With more text in one cell, a table without header cells is a page's layout. */
const LONGEST_PLAIN_CELL = 500;
const LONGEST_CELL = 3000;
/** A longer text is written once, not in each cell that it spans. */
const LONGEST_REPEAT = 200;

export function rowsOf(table: Node): Node[][] {
  const rows: Node[][] = [];
  walk(table, {
    enter(node) {
      const isCell = node.tag === "td" || node.tag === "th";
      if (node.kind === "none") return false;
      if (node.tag === "tr" || (isCell && rows.length === 0)) rows.push([]);
      if (isCell) rows.at(-1)?.push(node);
      return !isCell;
    },
  });
  return rows.filter((cells) => cells.length > 0);
}

export function isDataTable(table: Node, rows: Node[][]): boolean {
  if (/^(presentation|none)$/.test(table.attribute("role") ?? "")) return false;
  const cells = rows.flat();
  const caption = table.elements().find(({ tag }) => tag === "caption");
  // Text outside the cells would be lost.
  if (cells.reduce((sum, { size }) => sum + size, caption?.size ?? 0) < table.size) return false;
  if (cells.some(({ tag, size }) => tag === "th" && size > 0))
    return cells.length > 1 && cells.every(({ size }) => size <= LONGEST_CELL);
  const filled = rows.filter((row) => row.filter(({ size }) => size > 0).length > 1);
  return (
    filled.length > 1 &&
    !(table.holds & (HOLDS.code | HOLDS.heading)) &&
    cells.every(({ size }) => size <= LONGEST_PLAIN_CELL)
  );
}

function spanOf(cell: Node, name: string, most: number): number {
  const span = Number.parseInt(cell.attribute(name) ?? "1", 10);
  return span === 0 && name === "rowspan" ? most : Math.max(1, Math.min(span || 1, most));
}

const isHeaderRow = (cells: Node[]): boolean =>
  cells[0]?.parent?.parent?.tag === "thead" || cells.every(({ tag, size }) => tag === "th" || size === 0);

export interface Grid {
  header: string[];
  body: string[][];
}

/** Each cell's text under its own column. Several header rows are joined into one. */
export function gridOf(rows: Node[][], textOfCell: (cell: Node) => string): Grid {
  const headerRows = Math.max(
    0,
    rows.findIndex((cells) => !isHeaderRow(cells)),
  );
  const grid = rows.map((): string[] => []);
  // Spans stop counting once they have added this many cells, so that a few bytes cannot ask for millions.
  let allowance = 5000 + 4 * rows.reduce((sum, cells) => sum + cells.length, 0);
  rows.forEach((cells, y) => {
    let x = 0;
    for (const cell of cells) {
      while (grid[y]?.[x] !== undefined) x++;
      const text = textOfCell(cell);
      const repeat = text.length <= LONGEST_REPEAT ? text : "";
      let [across, down] = [spanOf(cell, "colspan", 100), spanOf(cell, "rowspan", rows.length - y)];
      const cost = (across * down - 1) * (1 + repeat.length / 50) + ((down - 1) * x) / 8;
      if (cost > allowance) across = down = 1;
      else allowance -= cost;
      const repeatsAcross = x > 0 || cells.length > 1 || (y < headerRows && headerRows === 1);
      for (const [below, row] of grid.slice(y, y + down).entries())
        for (let right = 0; right < across; right++)
          row[x + right] = right ? (repeatsAcross ? repeat : "") : below ? repeat : text;
      x += across;
    }
  });
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  // With its headers down the side, a table has no row to put on top.
  const sideHeaded = headerRows === 0 && rows[0]?.[0]?.tag === "th" && rows[0].at(-1)?.tag === "td";
  const top = grid.splice(0, sideHeaded ? 0 : Math.min(Math.max(headerRows, 1), 4));
  return {
    header: Array.from({ length: width }, (_, x) => [...new Set(top.map((row) => row[x]))].filter(Boolean).join(" ")),
    body: grid.filter((row) => row.some(Boolean)).map((row) => Array.from(row, (text) => text ?? "")),
  };
}
